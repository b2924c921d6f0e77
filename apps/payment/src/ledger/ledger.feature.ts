import type { Feature } from '@frontrow/service';
import { JournalExport } from './journal-export';
import { LedgerTotals } from './ledger-totals';
import { LedgerController } from './ledger.controller';
import { ledgerTables } from './ledger.migration';
import { RecogniseRevenue } from './recognise-revenue';

export const ledger: Feature = {
  controllers: [LedgerController],
  providers: [JournalExport, LedgerTotals, RecogniseRevenue],
  migrations: [ledgerTables],
};
