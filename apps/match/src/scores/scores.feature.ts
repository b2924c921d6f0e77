import { migration } from '@frontrow/database';
import type { Feature } from '@frontrow/service';
import { MatchLog } from './match-log';
import { RefusedInputs } from './refused-inputs';
import { ScoreByHand } from './score-by-hand';
import { ScoresController } from './scores.controller';

const tables = migration('Scores', 1, [
  `CREATE TABLE IF NOT EXISTS match_event (
    matchId CHAR(24) NOT NULL,
    seq INT NOT NULL,
    event VARCHAR(255) NOT NULL,
    PRIMARY KEY (matchId, seq)
  )`,
  `CREATE TABLE IF NOT EXISTS refused_input (
    id CHAR(24) PRIMARY KEY,
    matchId CHAR(24) NOT NULL,
    source VARCHAR(12) NOT NULL,
    fault VARCHAR(12) NOT NULL,
    input TEXT NOT NULL,
    times INT NOT NULL,
    lastAt DATETIME(3) NOT NULL,
    KEY (matchId, lastAt),
    KEY (lastAt)
  )`,
]);

export const scores: Feature = {
  controllers: [ScoresController],
  providers: [MatchLog, RefusedInputs, ScoreByHand],
  migrations: [tables],
};
