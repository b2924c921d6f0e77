import { migration } from '@frontrow/database';
import type { Feature } from '@frontrow/service';
import { MatchAlertsController } from './match-alerts.controller';
import { SendAlerts } from './send-alerts';

const tables = migration('MatchAlerts', 1, [
  `CREATE TABLE IF NOT EXISTS match_alert (
    id CHAR(24) PRIMARY KEY,
    alert TEXT NOT NULL,
    toldUpTo VARCHAR(24) NULL,
    staleAt DATETIME(3) NOT NULL,
    KEY (staleAt)
  )`,
]);

export const matchAlerts: Feature = {
  controllers: [MatchAlertsController],
  providers: [SendAlerts],
  migrations: [tables],
};
