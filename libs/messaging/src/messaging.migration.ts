import { migration } from '@frontrow/database';

export const messagingTables = migration('Messaging', 1, [
  `CREATE TABLE IF NOT EXISTS outbox (
    seq BIGINT PRIMARY KEY AUTO_INCREMENT,
    id CHAR(24) NOT NULL UNIQUE,
    message JSON NOT NULL,
    createdAt DATETIME(3) NOT NULL,
    position BIGINT NULL,
    KEY (position)
  )`,
  'CREATE TABLE IF NOT EXISTS outbox_head (id TINYINT PRIMARY KEY, position BIGINT NOT NULL)',
  'INSERT IGNORE INTO outbox_head VALUES (1, 0)',
  'CREATE TABLE IF NOT EXISTS outbox_reader (consumer VARCHAR(20) PRIMARY KEY, position BIGINT NOT NULL)',
  'CREATE TABLE IF NOT EXISTS sweep_cursor (producer VARCHAR(20) PRIMARY KEY, position BIGINT NOT NULL)',
  `CREATE TABLE IF NOT EXISTS handled_message (
    id CHAR(24) NOT NULL,
    handler VARCHAR(120) NOT NULL,
    PRIMARY KEY (id, handler)
  )`,
  `CREATE TABLE IF NOT EXISTS parked_message (
    id CHAR(24) NOT NULL,
    handler VARCHAR(120) NOT NULL,
    message JSON NOT NULL,
    attempts INT NOT NULL,
    lastError VARCHAR(500) NOT NULL,
    retryAt DATETIME(3) NULL COMMENT 'Null on a dead letter',
    PRIMARY KEY (id, handler),
    KEY (retryAt)
  )`,
]);
