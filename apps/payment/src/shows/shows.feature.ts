import { migration } from '@frontrow/database';
import type { Feature } from '@frontrow/service';
import { ShowsController } from './shows.controller';

const showTables = migration('Shows', 1, [
  `CREATE TABLE IF NOT EXISTS show_copy (
    id CHAR(24) PRIMARY KEY,
    version INT NOT NULL,
    titleZh VARCHAR(200) NOT NULL,
    titleEn VARCHAR(200) NOT NULL,
    playedAt DATETIME(3) NULL COMMENT 'When it ends, unless it is a draft or cancelled',
    reviewedAt DATETIME(3) NULL COMMENT 'Entries posted before this have been recognised',
    isRecognised BOOLEAN NOT NULL DEFAULT FALSE
  )`,
]);

export const shows: Feature = { controllers: [ShowsController], migrations: [showTables] };
