import { migration } from '@frontrow/database';
import type { Feature } from '@frontrow/service';
import { ReturnedSeats } from './returned-seats';
import { VoidLines } from './void-lines';
import { VoidTickets } from './void-tickets';
import { VoidsController } from './voids.controller';

const tables = migration('Voids', 1, [
  'CREATE TABLE IF NOT EXISTS refused_voiding (id CHAR(24) PRIMARY KEY, usedLineIds JSON NOT NULL)',
]);

export const voids: Feature = {
  controllers: [VoidsController],
  providers: [ReturnedSeats, VoidLines, VoidTickets],
  migrations: [tables],
};
