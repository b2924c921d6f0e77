import { notFound, type Refusal } from '@frontrow/contracts';
import type { ExportJob } from '@frontrow/contracts/exports';
import { exportScans } from '@frontrow/contracts/ticket';
import { Exports } from '@frontrow/exports';
import { Serve, type Call } from '@frontrow/service';
import { Controller } from '@nestjs/common';
import { ShowCopies } from '../shows/show-copies';

@Controller()
export class ScanExportController {
  constructor(
    private readonly shows: ShowCopies,
    private readonly jobs: Exports,
  ) {}

  @Serve(exportScans)
  async start(call: Call<typeof exportScans>): Promise<ExportJob | Refusal> {
    return (await this.shows.find(call.body.showId)) ? this.jobs.start(exportScans, call) : notFound();
  }
}
