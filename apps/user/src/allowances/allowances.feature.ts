import { migration } from '@frontrow/database';
import type { Feature } from '@frontrow/service';
import { Allowances } from './allowances';

const tables = migration('Allowances', 1, [
  `CREATE TABLE IF NOT EXISTS allowance (
    id CHAR(32) PRIMARY KEY,
    used INT NOT NULL,
    resetsAt DATETIME(3) NOT NULL,
    KEY (resetsAt)
  )`,
]);

export const allowances: Feature = { providers: [Allowances], migrations: [tables] };
