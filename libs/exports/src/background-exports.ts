import type { Refusal } from '@frontrow/contracts';
import { exportRoutesOf, type ExportingApp, type ExportJob } from '@frontrow/contracts/exports';
import { Serve, type Call, type Feature, type RawReply } from '@frontrow/service';
import { Controller } from '@nestjs/common';
import { ExportFiles } from './export-files';
import { exportTables } from './export-row';
import { Exporters } from './exporter';
import { Exports } from './exports';
import { RunExports } from './run-exports';

/** Lets an app start exports through `Exports`, and make their tables in providers marked `@ExporterOf`. */
export function backgroundExports(app: ExportingApp): Feature {
  const { read, download } = exportRoutesOf(app);

  @Controller()
  class ExportsController {
    constructor(private readonly jobs: Exports) {}

    @Serve(read)
    read({ caller, params }: Call<typeof read>): Promise<ExportJob | Refusal> {
      return this.jobs.read(caller, params.exportId);
    }

    @Serve(download)
    download({ caller, params }: Call<typeof download>): Promise<RawReply | Refusal> {
      return this.jobs.download(caller, params.exportId);
    }
  }

  return {
    controllers: [ExportsController],
    providers: [Exporters, ExportFiles, Exports, RunExports],
    migrations: [exportTables],
  };
}
