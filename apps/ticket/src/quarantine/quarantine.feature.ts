import { migration } from '@frontrow/database';
import type { Feature } from '@frontrow/service';
import { Quarantine } from './quarantine';
import { QuarantineController } from './quarantine.controller';

// The seat table has no index to find them by.
const tables = migration('Quarantine', 1, [
  `CREATE TABLE IF NOT EXISTS quarantine (
    showId CHAR(24) CHARACTER SET ascii COLLATE ascii_bin NOT NULL,
    seat MEDIUMINT UNSIGNED NOT NULL,
    since DATETIME(3) NOT NULL,
    PRIMARY KEY (showId, seat)
  )`,
]);

export const quarantine: Feature = {
  controllers: [QuarantineController],
  providers: [Quarantine],
  migrations: [tables],
};
