import { migration } from '@frontrow/database';

export const reconciliationTables = migration('Reconciliation', 1, [
  `CREATE TABLE IF NOT EXISTS statement (
    channel VARCHAR(10) NOT NULL,
    day CHAR(10) NOT NULL,
    dueAt DATETIME(3) NULL,
    problem VARCHAR(500) NULL,
    reconciledAt DATETIME(3) NULL,
    uploaded BOOLEAN NOT NULL DEFAULT FALSE,
    totals TEXT NULL,
    PRIMARY KEY (day, channel),
    KEY (channel, dueAt)
  )`,
  `CREATE TABLE IF NOT EXISTS statement_suspicion (
    channel VARCHAR(10) NOT NULL,
    day CHAR(10) NOT NULL,
    id CHAR(24) NOT NULL,
    text TEXT NOT NULL,
    PRIMARY KEY (channel, day, id)
  )`,
  `CREATE TABLE IF NOT EXISTS statement_cost (
    channel VARCHAR(10) NOT NULL,
    day CHAR(10) NOT NULL,
    showId CHAR(24) NOT NULL,
    costFen BIGINT NOT NULL,
    PRIMARY KEY (channel, day, showId)
  )`,
]);
