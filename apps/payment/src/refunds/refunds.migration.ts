import { migration } from '@frontrow/database';

export const refundTables = migration('Refunds', 1, [
  `CREATE TABLE IF NOT EXISTS refund (
    id CHAR(24) PRIMARY KEY,
    paymentId CHAR(24) NOT NULL,
    orderId CHAR(24) NOT NULL,
    accountId CHAR(24) NOT NULL,
    showId CHAR(24) NOT NULL,
    channel VARCHAR(10) NOT NULL,
    reason VARCHAR(30) NOT NULL,
    amountFen INT NOT NULL,
    refundedLines MEDIUMTEXT NOT NULL,
    status VARCHAR(10) NOT NULL,
    round SMALLINT NOT NULL,
    problem VARCHAR(300) NULL,
    createdAt DATETIME(3) NOT NULL,
    dueAt DATETIME(3) NULL,
    acceptedAt DATETIME(3) NULL,
    refundedAt DATETIME(3) NULL,
    KEY (orderId),
    KEY (status, id, channel, amountFen),
    KEY (channel, dueAt),
    KEY acceptedAt (channel, acceptedAt, id)
  )`,
  `CREATE TABLE IF NOT EXISTS refund_lane (
    channel VARCHAR(10) PRIMARY KEY,
    freeAt DATETIME(3) NOT NULL,
    lowBalanceSince DATETIME(3) NULL
  )`,
  "INSERT IGNORE INTO refund_lane VALUES ('alipay', NOW(3), NULL), ('wechat', NOW(3), NULL)",
]);
