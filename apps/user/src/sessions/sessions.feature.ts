import { migration } from '@frontrow/database';
import type { Feature } from '@frontrow/service';
import { Sessions } from './sessions';
import { SessionsController } from './sessions.controller';

const tables = migration('Sessions', 1, [
  `CREATE TABLE IF NOT EXISTS session (
    id CHAR(24) PRIMARY KEY,
    secretHash CHAR(64) NOT NULL UNIQUE,
    ownerId CHAR(24) NOT NULL,
    roles VARCHAR(200) NULL,
    expiresAt DATETIME(3) NOT NULL,
    label VARCHAR(60) NULL,
    KEY (ownerId),
    KEY (expiresAt)
  )`,
]);

export const sessions: Feature = { controllers: [SessionsController], providers: [Sessions], migrations: [tables] };
