import { migration } from '@frontrow/database';

export const accountTables = migration('Accounts', 1, [
  `CREATE TABLE IF NOT EXISTS account (
    id CHAR(24) PRIMARY KEY,
    phoneHash CHAR(32) NULL UNIQUE,
    sealedPhone VARCHAR(120) NULL,
    openidHash CHAR(32) NULL UNIQUE,
    sealedOpenid VARCHAR(240) NULL,
    language CHAR(2) NOT NULL,
    createdAt DATETIME(3) NOT NULL
  )`,
  `CREATE TABLE IF NOT EXISTS sign_in_code (
    phoneHash CHAR(32) PRIMARY KEY,
    codeHash CHAR(32) NOT NULL,
    tries INT NOT NULL,
    expiresAt DATETIME(3) NOT NULL,
    KEY (expiresAt)
  )`,
]);
