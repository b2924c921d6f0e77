import { migration } from '@frontrow/database';
import type { Feature } from '@frontrow/service';
import { BlockList } from './block-list';
import { CoolOff } from './cool-off';
import { Restrictions } from './restrictions';
import { RiskController } from './risk.controller';
import { ScreenedSignUp } from './screened-sign-up';

const tables = migration('Risk', 1, [
  `CREATE TABLE IF NOT EXISTS restriction (
    id CHAR(24) PRIMARY KEY,
    kind VARCHAR(20) NOT NULL,
    subjectKind VARCHAR(20) NOT NULL,
    subject VARCHAR(64) NOT NULL COMMENT 'A phone number is its keyed hash',
    reason VARCHAR(30) NOT NULL,
    sealedParticulars TEXT NOT NULL,
    createdAt DATETIME(3) NOT NULL,
    until DATETIME(3) NOT NULL,
    lifted BOOL NOT NULL,
    version BIGINT NOT NULL,
    UNIQUE KEY (version),
    KEY (subject),
    KEY (kind),
    KEY (until)
  )`,
  'CREATE TABLE IF NOT EXISTS restriction_version (id INT PRIMARY KEY, version BIGINT NOT NULL)',
  'INSERT IGNORE INTO restriction_version VALUES (1, 0)',
  `CREATE TABLE IF NOT EXISTS unpaid_hold (
    id CHAR(24) PRIMARY KEY,
    accountId CHAR(24) NOT NULL,
    endedAt DATETIME(3) NOT NULL,
    KEY (accountId),
    KEY (endedAt)
  )`,
]);

export const risk: Feature = {
  controllers: [RiskController],
  providers: [BlockList, CoolOff, Restrictions, ScreenedSignUp],
  migrations: [tables],
};
