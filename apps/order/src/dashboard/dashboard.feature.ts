import { migration } from '@frontrow/database';
import type { Feature } from '@frontrow/service';
import { DashboardController } from './dashboard.controller';

const tables = migration('Dashboard', 1, [
  `CREATE TABLE IF NOT EXISTS sold_line (
    showId CHAR(24) CHARACTER SET ascii COLLATE ascii_bin NOT NULL,
    lineId CHAR(24) CHARACTER SET ascii COLLATE ascii_bin NOT NULL,
    tierId VARCHAR(64) NOT NULL,
    paidMinute INT NOT NULL COMMENT 'Since 1970',
    paidFen INT NOT NULL,
    voidedMinute INT NULL,
    refundedFen INT NOT NULL DEFAULT 0,
    PRIMARY KEY (showId, lineId)
  )`,
]);

export const dashboard: Feature = { controllers: [DashboardController], migrations: [tables] };
