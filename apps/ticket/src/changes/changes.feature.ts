import { migration } from '@frontrow/database';
import type { Feature } from '@frontrow/service';
import { ChangeLines } from './change-lines';
import { ChangesController } from './changes.controller';
import { LineHistory } from './line-history';

const tables = migration('LineChanges', 1, [
  `CREATE TABLE IF NOT EXISTS line_change (
    lineId CHAR(24) NOT NULL,
    revision INT NOT NULL,
    showId CHAR(24) NOT NULL,
    kind VARCHAR(12) NOT NULL,
    fromSeat MEDIUMINT UNSIGNED NOT NULL,
    sealedPerson TEXT NULL COMMENT 'Whom it named, for the order to fetch: a message may not carry them',
    changedAt DATETIME(3) NOT NULL,
    PRIMARY KEY (lineId, revision),
    KEY (showId)
  )`,
]);

export const changes: Feature = {
  controllers: [ChangesController],
  providers: [ChangeLines, LineHistory],
  migrations: [tables],
};
