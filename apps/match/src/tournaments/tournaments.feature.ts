import { migration } from '@frontrow/database';
import type { Feature } from '@frontrow/service';
import { TournamentRow } from './tournament.entity';
import { Tournaments } from './tournaments';
import { TournamentsController } from './tournaments.controller';

const tables = migration('Tournaments', 1, [
  'CREATE TABLE IF NOT EXISTS tournaments (id CHAR(24) PRIMARY KEY, name TEXT NOT NULL, game VARCHAR(200) NOT NULL)',
]);

export const tournaments: Feature = {
  controllers: [TournamentsController],
  providers: [Tournaments],
  entities: [TournamentRow],
  migrations: [tables],
};
