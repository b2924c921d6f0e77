import { migration } from '@frontrow/database';
import type { Feature } from '@frontrow/service';
import { FanFollows } from './fan-follows';
import { FollowsController } from './follows.controller';
import { ReadingPositions } from './reading-positions';

const tables = migration('Follows', 1, [
  `CREATE TABLE IF NOT EXISTS follow (
    accountId CHAR(24) NOT NULL,
    subjectId CHAR(24) NOT NULL,
    PRIMARY KEY (accountId, subjectId),
    KEY (subjectId, accountId)
  )`,
  `CREATE TABLE IF NOT EXISTS alert_switch (
    accountId CHAR(24) NOT NULL,
    alert VARCHAR(20) NOT NULL,
    wanted BOOLEAN NOT NULL,
    PRIMARY KEY (accountId, alert)
  )`,
  `CREATE TABLE IF NOT EXISTS reading_position (
    accountId CHAR(24) NOT NULL,
    matchId CHAR(24) NOT NULL,
    seq INT NOT NULL,
    savedAt DATETIME(3) NOT NULL,
    PRIMARY KEY (accountId, matchId),
    KEY (savedAt)
  )`,
]);

export const follows: Feature = {
  controllers: [FollowsController],
  providers: [FanFollows, ReadingPositions],
  migrations: [tables],
};
