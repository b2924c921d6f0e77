import { readPage, type Page, type Refusal } from '@frontrow/contracts';
import type { ExportJob } from '@frontrow/contracts/exports';
import {
  exportJournal,
  listLedgerEntries,
  lockLedger,
  monthNotOver,
  readLedgerMonth,
} from '@frontrow/contracts/payment';
import type { LedgerEntry, LedgerMonth } from '@frontrow/contracts/payment';
import { Database } from '@frontrow/database';
import { Exports } from '@frontrow/exports';
import { Serve, type Call } from '@frontrow/service';
import { Controller } from '@nestjs/common';
import { dayOf } from '../beijing-days';
import { cursorOfEntry, readEntries, readMonth } from './read-month';

@Controller()
export class LedgerController {
  constructor(
    private readonly database: Database,
    private readonly exportJobs: Exports,
  ) {}

  @Serve(readLedgerMonth)
  month({ query }: Call<typeof readLedgerMonth>): Promise<LedgerMonth> {
    return readMonth(this.database, query.month);
  }

  @Serve(listLedgerEntries)
  entries({ query }: Call<typeof listLedgerEntries>): Promise<Page<LedgerEntry>> {
    return readPage(query, (take) => readEntries(this.database, query.month, query.after, take), cursorOfEntry);
  }

  @Serve(lockLedger)
  async lock({ body: { month } }: Call<typeof lockLedger>): Promise<Refusal | undefined> {
    if (month >= dayOf(new Date()).slice(0, 7)) return monthNotOver();
    await this.database.run("UPDATE ledger_lock SET lockedThrough = GREATEST(IFNULL(lockedThrough, ''), ?)", [month]);
    return undefined;
  }

  @Serve(exportJournal)
  export(call: Call<typeof exportJournal>): Promise<ExportJob | Refusal> {
    return this.exportJobs.start(exportJournal, call);
  }
}
