import { migration } from '@frontrow/database';
import type { Feature } from '@frontrow/service';
import { RefundRequestRow } from './refund-request-row';
import { RefundRequests } from './refund-requests';
import { RefundsController } from './refunds.controller';

const tables = migration('RefundRequests', 1, [
  `CREATE TABLE IF NOT EXISTS refund_request (
    id CHAR(24) PRIMARY KEY,
    orderId CHAR(24) NOT NULL,
    paymentId CHAR(24) NOT NULL,
    reason VARCHAR(20) NOT NULL,
    amountFen INT NOT NULL,
    shares JSON NOT NULL COMMENT 'What each line gets back, and its fee',
    createdAt DATETIME(3) NOT NULL,
    refundedAt DATETIME(3) NULL,
    KEY (orderId)
  )`,
]);

export const refunds: Feature = {
  controllers: [RefundsController],
  providers: [RefundRequests],
  entities: [RefundRequestRow],
  migrations: [tables],
};
