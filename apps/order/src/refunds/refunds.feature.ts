import { migration } from '@frontrow/database';
import type { Feature } from '@frontrow/service';
import { BeginRefund } from './begin-refund';
import { FinishRefund } from './finish-refund';
import { LineRefundRow } from './line-refund-row';
import { ReceivedRefundsController } from './received-refunds.controller';
import { RefundInFull } from './refund-in-full';
import { RefundOffers } from './refund-offers';
import { RefundRequestRow } from './refund-request-row';
import { RefundRequests } from './refund-requests';
import { RefundsController } from './refunds.controller';

const tables = migration('RefundRequests', 1, [
  `CREATE TABLE IF NOT EXISTS refund_request (
    id CHAR(24) PRIMARY KEY,
    orderId CHAR(24) NOT NULL,
    showId CHAR(24) NOT NULL,
    paymentId CHAR(24) NOT NULL,
    reason VARCHAR(20) NOT NULL,
    amountFen INT NOT NULL,
    shares JSON NOT NULL COMMENT 'What each line gets back, and its fee',
    createdAt DATETIME(3) NOT NULL,
    refundedAt DATETIME(3) NULL,
    KEY (orderId),
    KEY progress (showId, refundedAt, amountFen)
  )`,
  `CREATE TABLE IF NOT EXISTS line_refund (
    id CHAR(24) PRIMARY KEY COMMENT 'Derived from the idempotency key, so this row is also its record',
    orderId CHAR(24) NOT NULL,
    showId CHAR(24) NOT NULL,
    reason VARCHAR(20) NOT NULL,
    shares JSON NOT NULL,
    note VARCHAR(500) NULL,
    expiresAt DATETIME(3) NULL,
    KEY (orderId),
    KEY (expiresAt)
  )`,
  `CREATE TABLE IF NOT EXISTS refunded_attendee (
    hash CHAR(32) PRIMARY KEY COMMENT 'Of the show and the document',
    refundId CHAR(24) NOT NULL,
    KEY (refundId)
  )`,
]);

export const refunds: Feature = {
  controllers: [ReceivedRefundsController, RefundsController],
  providers: [BeginRefund, FinishRefund, RefundInFull, RefundOffers, RefundRequests],
  entities: [LineRefundRow, RefundRequestRow],
  migrations: [tables],
};
