import { migration } from '@frontrow/database';
import type { Feature } from '@frontrow/service';
import { Allotments } from './allotments';
import { AllotmentsController } from './allotments.controller';
import { BlockSeats } from './block-seats';
import { Capacity } from './capacity';
import { ReleaseSeats } from './release-seats';

const tables = migration('Allotments', 1, [
  `CREATE TABLE IF NOT EXISTS allotment (
    id CHAR(24) PRIMARY KEY COMMENT 'Derived from its show and name',
    showId CHAR(24) NOT NULL,
    name VARCHAR(60) NOT NULL,
    createdAt DATETIME(3) NOT NULL,
    KEY (showId)
  )`,
  `CREATE TABLE IF NOT EXISTS allotted_seat (
    showId CHAR(24) NOT NULL,
    seat MEDIUMINT UNSIGNED NOT NULL,
    allotmentId CHAR(24) NOT NULL COMMENT 'Kept while a guest has the seat, so that it can come back',
    releaseAt DATETIME(3) NULL COMMENT 'Seats with the same time are a wave',
    PRIMARY KEY (showId, seat),
    KEY (releaseAt)
  ) CHARACTER SET ascii COLLATE ascii_bin`,
  'CREATE TABLE IF NOT EXISTS capacity_lock (showId CHAR(24) PRIMARY KEY, isPassed BOOLEAN NOT NULL DEFAULT FALSE)',
]);

export const allotments: Feature = {
  controllers: [AllotmentsController],
  providers: [Allotments, BlockSeats, Capacity, ReleaseSeats],
  migrations: [tables],
};
