import { migration } from '@frontrow/database';
import type { Feature } from '@frontrow/service';
import { EarlierHolds } from './earlier-holds';
import { EndHolds } from './end-holds';
import { ExpireHolds } from './expire-holds';
import { HoldGroups } from './hold-groups';
import { HoldSeats } from './hold-seats';
import { HoldsController } from './holds.controller';
import { Lanes } from './lanes';
import { Standings } from './standings';

const tables = migration('Holds', 1, [
  `CREATE TABLE IF NOT EXISTS hold (
    id CHAR(24) PRIMARY KEY COMMENT 'Derived from the idempotency key, so this row is also its record',
    showId CHAR(24) NOT NULL,
    accountId CHAR(24) NULL COMMENT 'Null when the hold was made for an order rather than by a fan',
    wish VARCHAR(1000) NOT NULL COMMENT 'What was asked for, to tell a repeat from a reused key',
    seats JSON NOT NULL,
    status ENUM('open', 'attached', 'confirmed', 'released', 'expired') NOT NULL DEFAULT 'open',
    orderId CHAR(24) NULL,
    expiresAt DATETIME(3) NOT NULL,
    liveShowId CHAR(24) AS (IF(status IN ('open', 'attached'), RTRIM(showId), NULL)) STORED,
    UNIQUE KEY oneLiveHold (accountId, liveShowId),
    KEY (status, expiresAt)
  ) CHARACTER SET ascii COLLATE ascii_bin`,
]);

export const holds: Feature = {
  controllers: [HoldsController],
  providers: [EarlierHolds, EndHolds, ExpireHolds, HoldGroups, HoldSeats, Lanes, Standings],
  migrations: [tables],
};
