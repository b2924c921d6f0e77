import { migration } from '@frontrow/database';
import type { Feature } from '@frontrow/service';
import { Feeds } from './feeds';
import { FeedsController } from './feeds.controller';
import { TakePost } from './take-post';

const tables = migration('Feeds', 1, [
  `CREATE TABLE IF NOT EXISTS feed (
    matchId CHAR(24) PRIMARY KEY,
    overridden BOOLEAN NOT NULL DEFAULT FALSE,
    swapped BOOLEAN NOT NULL DEFAULT FALSE,
    pandaScoreId BIGINT NULL UNIQUE,
    source VARCHAR(12) NULL,
    version BIGINT NOT NULL DEFAULT 0,
    heardAt DATETIME(3) NULL
  )`,
]);

export const feeds: Feature = { controllers: [FeedsController], providers: [Feeds, TakePost], migrations: [tables] };
