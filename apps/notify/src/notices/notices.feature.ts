import { migration } from '@frontrow/database';
import type { Feature } from '@frontrow/service';
import { FanInbox } from './fan-inbox';
import { Notices } from './notices';
import { NoticesController } from './notices.controller';

const tables = migration('Notices', 1, [
  `CREATE TABLE IF NOT EXISTS notice (
    id CHAR(24) PRIMARY KEY,
    accountId CHAR(24) NOT NULL,
    kind VARCHAR(40) NOT NULL,
    params JSON NOT NULL,
    isRead BOOLEAN NOT NULL DEFAULT FALSE,
    createdAt DATETIME(3) NOT NULL,
    KEY (accountId, id)
  )`,
]);

export const notices: Feature = {
  controllers: [NoticesController],
  providers: [FanInbox, Notices],
  migrations: [tables],
};
