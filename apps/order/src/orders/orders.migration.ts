import { migration } from '@frontrow/database';

export const orderTables = migration('Orders', 1, [
  `CREATE TABLE IF NOT EXISTS orders (
    id CHAR(24) PRIMARY KEY,
    accountId CHAR(24) NOT NULL,
    showId CHAR(24) NOT NULL,
    holdId CHAR(24) NOT NULL,
    source VARCHAR(10) NOT NULL,
    status VARCHAR(12) NOT NULL,
    requestKey CHAR(24) NOT NULL UNIQUE,
    fingerprint CHAR(24) NOT NULL,
    heading JSON NOT NULL,
    totalFen INT NOT NULL,
    paymentStarted BOOLEAN NOT NULL,
    paymentId CHAR(24) NULL COMMENT 'The capture that paid it',
    createdAt DATETIME(3) NOT NULL,
    expiresAt DATETIME(3) NOT NULL,
    paidAt DATETIME(3) NULL,
    couponId CHAR(24) NULL,
    refundTerms JSON NULL,
    isWoundUp BOOLEAN NOT NULL DEFAULT FALSE,
    KEY (accountId, createdAt),
    KEY (status, expiresAt),
    KEY (showId, isWoundUp)
  )`,
  `CREATE TABLE IF NOT EXISTS order_line (
    id CHAR(24) PRIMARY KEY,
    orderId CHAR(24) NOT NULL,
    place JSON NOT NULL,
    sealedPerson TEXT NULL COMMENT 'Null once erased, as is the hash',
    documentHash CHAR(32) NULL,
    revision INT NOT NULL DEFAULT 0 COMMENT 'The last move, correction or transfer that it has followed',
    receiverId CHAR(24) NULL COMMENT 'The account that its ticket was transferred to',
    attendee JSON NOT NULL COMMENT 'Masked',
    priceFen INT NOT NULL,
    discountFen INT NOT NULL,
    voidedAt DATETIME(3) NULL,
    KEY (documentHash),
    KEY (receiverId),
    KEY dues (orderId, id, priceFen, discountFen) COMMENT 'With all that the audit reads'
  )`,
  // Placing an order and giving up on one that was never stored both insert here, so only one of them can happen.
  'CREATE TABLE IF NOT EXISTS order_claim (id CHAR(24) PRIMARY KEY)',
]);
