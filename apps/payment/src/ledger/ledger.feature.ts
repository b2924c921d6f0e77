import type { Feature } from '@frontrow/service';
import { ledgerTables } from './ledger.migration';

export const ledger: Feature = { migrations: [ledgerTables] };
