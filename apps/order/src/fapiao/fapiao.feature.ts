import { migration } from '@frontrow/database';
import type { Feature } from '@frontrow/service';
import { FapiaoExport } from './fapiao-export';
import { FapiaoRequests } from './fapiao-requests';
import { FapiaoRow } from './fapiao-row';
import { FapiaoController } from './fapiao.controller';
import { ImportNumbers } from './import-numbers';

const tables = migration('Fapiao', 1, [
  `CREATE TABLE IF NOT EXISTS fapiao (
    id CHAR(24) PRIMARY KEY,
    orderId CHAR(24) NOT NULL,
    showTitle JSON NOT NULL,
    status VARCHAR(12) NOT NULL,
    amountFen INT NOT NULL,
    sealedDetails TEXT NOT NULL,
    number VARCHAR(20) NULL UNIQUE,
    requestedAt DATETIME(3) NOT NULL,
    KEY (orderId),
    KEY (status, id)
  )`,
]);

export const fapiao: Feature = {
  controllers: [FapiaoController],
  providers: [FapiaoExport, FapiaoRequests, ImportNumbers],
  entities: [FapiaoRow],
  migrations: [tables],
};
