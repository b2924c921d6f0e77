import { migration } from '@frontrow/database';
import type { Feature } from '@frontrow/service';
import { CheerTotals } from './cheer-totals';
import { CheersController } from './cheers.controller';
import { CountCheers } from './count-cheers';

const tables = migration('Cheers', 1, [
  'CREATE TABLE IF NOT EXISTS cheer_total (matchId CHAR(24) PRIMARY KEY, tapsA BIGINT NOT NULL, tapsB BIGINT NOT NULL)',
  'CREATE TABLE IF NOT EXISTS cheer_burst (id CHAR(24) PRIMARY KEY, createdAt DATETIME(3) NOT NULL, KEY (createdAt))',
]);

export const cheers: Feature = {
  controllers: [CheersController],
  providers: [CheerTotals, CountCheers],
  migrations: [tables],
};
