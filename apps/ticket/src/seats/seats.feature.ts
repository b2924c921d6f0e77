import { migration } from '@frontrow/database';
import type { Feature } from '@frontrow/service';
import { SeatHints } from './seat-hints';
import { Seats } from './seats';

// No secondary index: every hold would pay for it.
const tables = migration('Seats', 1, [
  `CREATE TABLE IF NOT EXISTS seat (
    showId CHAR(24) CHARACTER SET ascii COLLATE ascii_bin NOT NULL,
    seat MEDIUMINT UNSIGNED NOT NULL,
    status ENUM('available', 'held', 'sold', 'blocked', 'quarantined', 'removed') NOT NULL DEFAULT 'available',
    holdId CHAR(24) CHARACTER SET ascii COLLATE ascii_bin NULL COMMENT 'The hold that has it, or through which it was sold',
    PRIMARY KEY (showId, seat)
  )`,
]);

export const seats: Feature = { providers: [SeatHints, Seats], migrations: [tables] };
