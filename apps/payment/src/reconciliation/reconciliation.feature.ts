import type { Feature } from '@frontrow/service';
import { FetchStatements } from './fetch-statements';
import { ReconcileStatement } from './reconcile-statement';
import { ReconciliationController } from './reconciliation.controller';
import { reconciliationTables } from './reconciliation.migration';

export const reconciliation: Feature = {
  controllers: [ReconciliationController],
  providers: [FetchStatements, ReconcileStatement],
  migrations: [reconciliationTables],
};
