import { migration } from '@frontrow/database';
import type { Feature } from '@frontrow/service';
import { NightlyPass } from './nightly-pass';
import { NightlyPassController } from './nightly-pass.controller';
import { Repairs } from './repairs';

const passTables = migration('NightlyPass', 1, [
  `CREATE TABLE IF NOT EXISTS nightly_pass (
    id TINYINT PRIMARY KEY,
    dueAt DATETIME(3) NULL,
    finishedAt DATETIME(3) NOT NULL,
    outcome TEXT NULL
  )`,
  "INSERT IGNORE INTO nightly_pass VALUES (1, NULL, '2000-01-01', NULL)",
]);

export const nightlyPass: Feature = {
  controllers: [NightlyPassController],
  providers: [NightlyPass, Repairs],
  migrations: [passTables],
};
