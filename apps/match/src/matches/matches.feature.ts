import { migration } from '@frontrow/database';
import type { Feature } from '@frontrow/service';
import { ChangeMatch } from './change-match';
import { MatchRow } from './match.entity';
import { Matches } from './matches';
import { MatchesController } from './matches.controller';

const tables = migration('Matches', 1, [
  `CREATE TABLE IF NOT EXISTS matches (
    id CHAR(24) PRIMARY KEY,
    tournamentId CHAR(24) NOT NULL,
    status VARCHAR(12) NOT NULL,
    game VARCHAR(200) NOT NULL,
    stage TEXT NOT NULL,
    startsAt DATETIME(3) NOT NULL,
    bestOf TINYINT NOT NULL,
    teamAId CHAR(24) NULL,
    teamBId CHAR(24) NULL,
    placeholderA TEXT NULL,
    placeholderB TEXT NULL,
    KEY (tournamentId, startsAt),
    KEY (teamAId),
    KEY (teamBId)
  )`,
]);

export const matches: Feature = {
  controllers: [MatchesController],
  providers: [ChangeMatch, Matches],
  entities: [MatchRow],
  migrations: [tables],
};
