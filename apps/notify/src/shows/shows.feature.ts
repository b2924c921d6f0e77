import { migration } from '@frontrow/database';
import type { Feature } from '@frontrow/service';
import { Holders } from './holders';
import { ShowCopies } from './show-copies';
import { ShowsController } from './shows.controller';

const tables = migration('Shows', 1, [
  // The times are null unless the show is published. `remindedOf…` is the time that the last reminder announced.
  `CREATE TABLE IF NOT EXISTS show_copy (
    id CHAR(24) PRIMARY KEY,
    body JSON NOT NULL,
    opensAt DATETIME(3) NULL,
    doorsAt DATETIME(3) NULL,
    remindedOfSale DATETIME(3) NULL,
    remindedOfDoors DATETIME(3) NULL,
    KEY (opensAt),
    KEY (doorsAt)
  )`,
  `CREATE TABLE IF NOT EXISTS holder (
    lineId CHAR(24) PRIMARY KEY,
    showId CHAR(24) NOT NULL,
    accountId CHAR(24) NULL,
    KEY (showId, accountId)
  )`,
]);

export const shows: Feature = {
  controllers: [ShowsController],
  providers: [Holders, ShowCopies],
  migrations: [tables],
};
