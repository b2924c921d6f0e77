import type { Refusal } from '@frontrow/contracts';
import type { ExportJob } from '@frontrow/contracts/exports';
import { exportTakings, readTakings, type TakingsReport } from '@frontrow/contracts/payment';
import { Database } from '@frontrow/database';
import { Exports } from '@frontrow/exports';
import { Serve, type Call } from '@frontrow/service';
import { Controller } from '@nestjs/common';
import { sumTakings } from './sum-takings';

@Controller()
export class TakingsController {
  constructor(
    private readonly database: Database,
    private readonly exportJobs: Exports,
  ) {}

  @Serve(readTakings)
  async read({ query: { from, to, by } }: Call<typeof readTakings>): Promise<TakingsReport> {
    return { rows: await sumTakings(this.database, from, to, [by]) };
  }

  @Serve(exportTakings)
  export(call: Call<typeof exportTakings>): Promise<ExportJob | Refusal> {
    return this.exportJobs.start(exportTakings, call);
  }
}
