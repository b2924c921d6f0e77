import { migration } from '@frontrow/database';
import type { Feature } from '@frontrow/service';
import { CompBatches } from './comp-batches';
import { CompOrders } from './comp-orders';
import { CompsController } from './comps.controller';

const tables = migration('CompBatches', 1, [
  `CREATE TABLE IF NOT EXISTS comp_batch (
    id CHAR(24) PRIMARY KEY,
    fingerprint CHAR(32) NOT NULL,
    sealedBatch MEDIUMTEXT NULL COMMENT 'Until it is finished',
    retryAt DATETIME(3) NULL,
    answer JSON NULL,
    KEY (retryAt)
  )`,
]);

export const comps: Feature = {
  controllers: [CompsController],
  providers: [CompBatches, CompOrders],
  migrations: [tables],
};
