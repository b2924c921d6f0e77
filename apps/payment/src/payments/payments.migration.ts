import { migration } from '@frontrow/database';

export const paymentTables = migration('Payments', 1, [
  `CREATE TABLE IF NOT EXISTS payment (
    id CHAR(24) PRIMARY KEY,
    orderId CHAR(24) NOT NULL,
    ordinal TINYINT NOT NULL,
    accountId CHAR(24) NOT NULL,
    showId CHAR(24) NOT NULL,
    channel VARCHAR(10) NOT NULL,
    amountFen INT NOT NULL,
    status VARCHAR(10) NOT NULL,
    createdAt DATETIME(3) NOT NULL,
    expiresAt DATETIME(3) NOT NULL,
    askAt DATETIME(3) NULL,
    transactionId VARCHAR(64) NULL,
    paidAt DATETIME(3) NULL,
    paidLines MEDIUMTEXT NULL,
    nextRefundAt DATETIME(3) NULL,
    UNIQUE KEY (orderId, ordinal),
    KEY (askAt),
    KEY (createdAt),
    KEY paidAt (channel, paidAt, id, amountFen, showId)
  )`,
]);
