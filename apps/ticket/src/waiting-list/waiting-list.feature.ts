import { migration } from '@frontrow/database';
import type { Feature } from '@frontrow/service';
import { FollowOffers } from './follow-offers';
import { KeptSeats } from './kept-seats';
import { MakeOffers } from './make-offers';
import { SecondReleases } from './second-releases';
import { WaitingList } from './waiting-list';
import { WaitingListController } from './waiting-list.controller';

const tables = migration('WaitingList', 1, [
  `CREATE TABLE IF NOT EXISTS waiting_entry (
    position BIGINT UNSIGNED AUTO_INCREMENT PRIMARY KEY,
    id CHAR(24) NOT NULL UNIQUE COMMENT 'Also the id of the hold that is its offer, so it is offered once',
    showId CHAR(24) NOT NULL,
    accountId CHAR(24) NOT NULL,
    size TINYINT NOT NULL,
    tierId VARCHAR(64) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NULL,
    status ENUM('waiting', 'offered', 'bought', 'passed', 'left') NOT NULL DEFAULT 'waiting',
    joinedAt DATETIME(3) NOT NULL,
    waitingShowId CHAR(24) AS (IF(status = 'waiting', RTRIM(showId), NULL)) STORED,
    UNIQUE KEY onePlace (accountId, waitingShowId),
    KEY (waitingShowId, position),
    KEY (waitingShowId, tierId, size),
    KEY (status, showId),
    KEY (joinedAt)
  ) CHARACTER SET ascii COLLATE ascii_bin`,
  `CREATE TABLE IF NOT EXISTS kept_seat (
    showId CHAR(24) NOT NULL,
    seat MEDIUMINT UNSIGNED NOT NULL,
    keepUntil DATETIME(3) NOT NULL COMMENT 'How long it may wait for more seats to make up a party',
    PRIMARY KEY (showId, seat)
  ) CHARACTER SET ascii COLLATE ascii_bin`,
  `CREATE TABLE IF NOT EXISTS second_release (
    showId CHAR(24) PRIMARY KEY,
    releaseAt DATETIME(3) NOT NULL
  ) CHARACTER SET ascii COLLATE ascii_bin`,
]);

export const waitingList: Feature = {
  controllers: [WaitingListController],
  providers: [FollowOffers, KeptSeats, MakeOffers, SecondReleases, WaitingList],
  migrations: [tables],
};
