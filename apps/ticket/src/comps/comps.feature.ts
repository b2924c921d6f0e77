import { migration } from '@frontrow/database';
import type { Feature } from '@frontrow/service';
import { Comps } from './comps';
import { CompsController } from './comps.controller';
import { Invitations } from './invitations';
import { IssueComps } from './issue-comps';
import { PlanComps } from './plan-comps';

const tables = migration('Comps', 1, [
  `CREATE TABLE IF NOT EXISTS comp (
    number BIGINT UNSIGNED AUTO_INCREMENT PRIMARY KEY,
    lineId CHAR(24) NOT NULL UNIQUE,
    showId CHAR(24) NOT NULL,
    allotmentId CHAR(24) NOT NULL,
    source VARCHAR(10) NOT NULL,
    sealedDetails TEXT NOT NULL COMMENT 'Phone and note',
    language CHAR(2) NOT NULL DEFAULT 'zh' COMMENT 'Of the last invitation',
    KEY (showId, number)
  )`,
  'CREATE TABLE IF NOT EXISTS comp_batch (id CHAR(24) PRIMARY KEY, outcome JSON NULL)',
]);

export const comps: Feature = {
  controllers: [CompsController],
  providers: [Comps, Invitations, IssueComps, PlanComps],
  migrations: [tables],
};
