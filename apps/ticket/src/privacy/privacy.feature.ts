import { migration } from '@frontrow/database';
import type { Feature } from '@frontrow/service';
import { EraseDocuments } from './erase-documents';
import { PrivacyController } from './privacy.controller';

const tables = migration('Privacy', 1, [
  `CREATE TABLE IF NOT EXISTS erased_show (
    showId CHAR(24) NOT NULL,
    endsAt DATETIME(3) NOT NULL COMMENT 'A show that is given a new date afterwards is erased again',
    PRIMARY KEY (showId, endsAt)
  )`,
]);

export const privacy: Feature = { controllers: [PrivacyController], providers: [EraseDocuments], migrations: [tables] };
