import { migration } from '@frontrow/database';
import type { Feature } from '@frontrow/service';
import { Broadcasts } from './broadcasts';
import { BroadcastsController } from './broadcasts.controller';

const tables = migration('Broadcasts', 1, [
  `CREATE TABLE IF NOT EXISTS broadcast (
    id CHAR(24) PRIMARY KEY,
    showId CHAR(24) NOT NULL,
    audience VARCHAR(20) NOT NULL,
    kind VARCHAR(40) NOT NULL,
    params JSON NOT NULL,
    reachedUpTo VARCHAR(24) NOT NULL DEFAULT '',
    reached INT NOT NULL DEFAULT 0,
    complete BOOLEAN NOT NULL DEFAULT FALSE,
    staleAt DATETIME(3) NULL,
    createdAt DATETIME(3) NOT NULL,
    KEY (complete, id),
    KEY (showId, id)
  )`,
]);

export const broadcasts: Feature = {
  controllers: [BroadcastsController],
  providers: [Broadcasts],
  migrations: [tables],
};
