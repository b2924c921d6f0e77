import { migration } from '@frontrow/database';
import type { Feature } from '@frontrow/service';
import { TeamRow } from './team.entity';
import { Teams } from './teams';
import { TeamsController } from './teams.controller';

const tables = migration('Teams', 1, [
  `CREATE TABLE IF NOT EXISTS teams (
    id CHAR(24) PRIMARY KEY,
    name TEXT NOT NULL,
    shortName VARCHAR(24) COLLATE utf8mb4_unicode_520_ci NOT NULL UNIQUE,
    logoUrl VARCHAR(100) NULL
  )`,
]);

export const teams: Feature = {
  controllers: [TeamsController],
  providers: [Teams],
  entities: [TeamRow],
  migrations: [tables],
};
