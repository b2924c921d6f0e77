import { migration } from '@frontrow/database';
import type { Feature } from '@frontrow/service';
import { OutsidePayments } from './outside-payments';
import { OutsidePaymentsController } from './outside-payments.controller';

const outsidePaymentTables = migration('OutsidePayments', 1, [
  `CREATE TABLE IF NOT EXISTS outside_payment (
    id CHAR(24) PRIMARY KEY,
    showId CHAR(24) NOT NULL,
    sealedPayer TEXT NOT NULL,
    reference VARCHAR(64) NOT NULL,
    amountFen BIGINT NOT NULL,
    receivedOn CHAR(10) NOT NULL,
    status VARCHAR(10) NOT NULL,
    recordedBy VARCHAR(64) NOT NULL,
    decidedBy VARCHAR(64) NULL,
    decidedAt DATETIME(3) NULL,
    note VARCHAR(500) NULL,
    KEY (showId, reference)
  )`,
]);

export const outsidePayments: Feature = {
  controllers: [OutsidePaymentsController],
  providers: [OutsidePayments],
  migrations: [outsidePaymentTables],
};
