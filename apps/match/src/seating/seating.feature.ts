import { migration } from '@frontrow/database';
import type { Feature } from '@frontrow/service';
import { ChangePlan } from './change-plan';
import { FollowVenues } from './follow-venues';
import { PreviewPlan } from './preview-plan';
import { SeatingController } from './seating.controller';

const tables = migration('Seating', 1, [
  `CREATE TABLE IF NOT EXISTS plan_changes (
    showId CHAR(24) PRIMARY KEY,
    id CHAR(24) NOT NULL,
    pending MEDIUMTEXT NOT NULL,
    begunAt DATETIME(3) NOT NULL
  )`,
  `CREATE TABLE IF NOT EXISTS newest_layouts (
    planId CHAR(24) PRIMARY KEY,
    version INT NOT NULL,
    layoutHash VARCHAR(64) NOT NULL
  )`,
]);

export const seating: Feature = {
  controllers: [SeatingController],
  providers: [ChangePlan, FollowVenues, PreviewPlan],
  migrations: [tables],
};
