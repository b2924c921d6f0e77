import { migration } from '@frontrow/database';
import type { Feature } from '@frontrow/service';
import { PauseSale } from './pause-sale';
import { SaleRow } from './sale.entity';
import { Sales } from './sales';
import { SalesController } from './sales.controller';
import { SaveSale } from './save-sale';

const tables = migration('Sales', 1, [
  `CREATE TABLE IF NOT EXISTS sales (
    id CHAR(24) PRIMARY KEY,
    status VARCHAR(12) NOT NULL,
    name TEXT NOT NULL,
    opensAt DATETIME(3) NOT NULL,
    closesAt DATETIME(3) NOT NULL,
    maxPerAccount TINYINT NOT NULL,
    waitingRoom BOOLEAN NOT NULL,
    presales TEXT NOT NULL
  )`,
]);

export const sales: Feature = {
  controllers: [SalesController],
  providers: [PauseSale, Sales, SaveSale],
  entities: [SaleRow],
  migrations: [tables],
};
