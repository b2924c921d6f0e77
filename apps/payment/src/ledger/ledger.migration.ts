import { migration } from '@frontrow/database';

export const ledgerTables = migration('Ledger', 1, [
  `CREATE TABLE IF NOT EXISTS ledger_entry (
    number BIGINT AUTO_INCREMENT PRIMARY KEY,
    day CHAR(10) NOT NULL,
    kind VARCHAR(20) NOT NULL,
    debit VARCHAR(20) NOT NULL,
    credit VARCHAR(20) NOT NULL,
    amountFen BIGINT NOT NULL CHECK (amountFen > 0),
    showId CHAR(24) NOT NULL,
    orderId CHAR(24) NULL,
    lineId CHAR(24) NULL,
    sourceId VARCHAR(24) NOT NULL,
    occurredAt DATETIME(3) NOT NULL,
    postedAt DATETIME(3) NOT NULL,
    KEY day (day, number),
    KEY (showId, postedAt)
  )`,
  'CREATE TABLE IF NOT EXISTS ledger_lock (id TINYINT PRIMARY KEY, lockedThrough CHAR(7) NULL)',
  'INSERT IGNORE INTO ledger_lock VALUES (1, NULL)',
  `CREATE TABLE IF NOT EXISTS ledger_total (
    day CHAR(10) NOT NULL,
    showId CHAR(24) NOT NULL,
    kind VARCHAR(20) NOT NULL,
    debit VARCHAR(20) NOT NULL,
    credit VARCHAR(20) NOT NULL,
    amountFen BIGINT NOT NULL,
    entryCount INT NOT NULL,
    PRIMARY KEY (day, showId, kind, debit, credit)
  )`,
  'CREATE TABLE IF NOT EXISTS ledger_cursor (id TINYINT PRIMARY KEY, summedThrough BIGINT NOT NULL)',
  'INSERT IGNORE INTO ledger_cursor VALUES (1, 0)',
]);
