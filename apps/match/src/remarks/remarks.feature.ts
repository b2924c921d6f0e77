import { migration } from '@frontrow/database';
import type { Feature } from '@frontrow/service';
import { Commentary } from './commentary';
import { ModerateComments } from './moderate-comments';
import { RemarksController } from './remarks.controller';
import { SendComment } from './send-comment';

const tables = migration('Remarks', 1, [
  `CREATE TABLE IF NOT EXISTS commentary (
    matchId CHAR(24) NOT NULL,
    id CHAR(24) NOT NULL,
    language CHAR(2) NOT NULL,
    text VARCHAR(300) NOT NULL,
    createdAt DATETIME(3) NOT NULL,
    PRIMARY KEY (matchId, id)
  )`,
  `CREATE TABLE IF NOT EXISTS comment (
    id CHAR(24) PRIMARY KEY,
    matchId CHAR(24) NOT NULL,
    accountId CHAR(24) NOT NULL,
    text VARCHAR(50) NOT NULL,
    isWithdrawn BOOLEAN NOT NULL DEFAULT FALSE,
    KEY (matchId, id)
  )`,
  `CREATE TABLE IF NOT EXISTS mute (
    accountId CHAR(24) PRIMARY KEY,
    text VARCHAR(50) NOT NULL,
    endsAt DATETIME(3) NOT NULL,
    KEY (endsAt)
  )`,
]);

/** Words about a match: the commentator's lines and fans' bullet comments. */
export const remarks: Feature = {
  controllers: [RemarksController],
  providers: [Commentary, ModerateComments, SendComment],
  migrations: [tables],
};
