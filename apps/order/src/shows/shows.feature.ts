import { migration } from '@frontrow/database';
import type { Feature } from '@frontrow/service';
import { ShowsController } from './shows.controller';

const tables = migration('Shows', 1, [
  `CREATE TABLE IF NOT EXISTS show_copy (
    id CHAR(24) PRIMARY KEY,
    version INT NOT NULL,
    snapshot JSON NOT NULL,
    isCancelled BOOLEAN NOT NULL,
    documentKeyId VARCHAR(64) NOT NULL COMMENT 'A show keeps the key that it began with',
    KEY (isCancelled)
  )`,
]);

export const shows: Feature = { controllers: [ShowsController], migrations: [tables] };
