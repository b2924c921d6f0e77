import { migration } from '@frontrow/database';
import type { Feature } from '@frontrow/service';
import { Differences } from './differences';
import { DifferencesExport } from './differences-export';
import { DifferencesController } from './differences.controller';

const differenceTables = migration('Differences', 1, [
  `CREATE TABLE IF NOT EXISTS difference (
    id CHAR(24) PRIMARY KEY,
    source VARCHAR(10) NOT NULL,
    day CHAR(10) NOT NULL,
    kind VARCHAR(30) NOT NULL,
    subject VARCHAR(200) NOT NULL,
    orderId CHAR(24) NULL,
    showId CHAR(24) NULL,
    evidence TEXT NOT NULL,
    status VARCHAR(10) NOT NULL,
    note VARCHAR(500) NULL,
    resolvedBy VARCHAR(64) NULL,
    closedAt DATETIME(3) NULL,
    KEY (day),
    KEY (status, day)
  )`,
]);

export const differences: Feature = {
  controllers: [DifferencesController],
  providers: [Differences, DifferencesExport],
  migrations: [differenceTables],
};
