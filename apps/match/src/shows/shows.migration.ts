import { migration } from '@frontrow/database';

export const showTables = migration('Shows', 1, [
  `CREATE TABLE IF NOT EXISTS shows (
    id CHAR(24) PRIMARY KEY,
    tournamentId CHAR(24) NOT NULL,
    status VARCHAR(12) NOT NULL,
    title TEXT NOT NULL,
    description MEDIUMTEXT NOT NULL,
    posterUrl VARCHAR(100) NULL,
    doorsAt DATETIME(3) NOT NULL,
    endsAt DATETIME(3) NOT NULL,
    venueId CHAR(24) NOT NULL,
    venueVersion INT NOT NULL,
    place TEXT NOT NULL,
    planId CHAR(24) NOT NULL,
    layoutHash VARCHAR(64) NOT NULL,
    tiers MEDIUMTEXT NOT NULL,
    prices MEDIUMTEXT NOT NULL,
    admitBy VARCHAR(12) NOT NULL,
    reentry BOOLEAN NOT NULL,
    realName VARCHAR(12) NOT NULL,
    refundLadder TEXT NOT NULL,
    postponement TEXT NULL,
    singleSeatRule BOOLEAN NOT NULL,
    permittedCapacity INT NULL,
    saleId CHAR(24) NULL,
    publishedAt DATETIME(3) NULL,
    announced MEDIUMTEXT NULL,
    KEY (doorsAt),
    KEY (endsAt),
    KEY (tournamentId, doorsAt),
    KEY (venueId),
    KEY (saleId)
  )`,
  `CREATE TABLE IF NOT EXISTS show_matches (
    showId CHAR(24) NOT NULL,
    matchId CHAR(24) NOT NULL,
    PRIMARY KEY (showId, matchId),
    KEY (matchId)
  )`,
]);
