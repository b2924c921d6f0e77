import { migration } from '@frontrow/database';
import type { Feature } from '@frontrow/service';
import { PolicyController } from './policy.controller';
import { Revocations } from './revocations';
import { SettingsStore } from './settings-store';

const tables = migration('Policy', 1, [
  'CREATE TABLE IF NOT EXISTS setting (name VARCHAR(60) PRIMARY KEY, value TEXT NOT NULL)',
  `CREATE TABLE IF NOT EXISTS revocation (
    sessionId CHAR(24) PRIMARY KEY,
    revokedAt DATETIME(3) NOT NULL,
    until DATETIME(3) NOT NULL,
    KEY (revokedAt)
  )`,
]);

export const policy: Feature = {
  controllers: [PolicyController],
  providers: [Revocations, SettingsStore],
  migrations: [tables],
};
