import { setImmediate as nextTurn } from 'node:timers/promises';
import type { ExportRequest } from '@frontrow/contracts/exports';
import { Database, isOutage, RaceLost } from '@frontrow/database';
import { Keyring } from '@frontrow/secrets';
import { Job, Log } from '@frontrow/service';
import { SheetError, writeCsv, writeXlsx, type OutputCell } from '@frontrow/sheets';
import { Injectable } from '@nestjs/common';
import { ExportFiles } from './export-files';
import type { ExportRow } from './export-row';
import { Exporters, type ExportTable } from './exporter';

/** An export that takes its worker down with it must not do so for ever. */
const MOST_ATTEMPTS = 8;
const ROWS_PER_TURN = 250;
const ROWS_PER_REPORT = 2000;

/** Makes one file at a time on each instance. One whose worker died, or met an outage, is begun again. */
@Injectable()
export class RunExports {
  constructor(
    private readonly database: Database,
    private readonly keyring: Keyring,
    private readonly exporters: Exporters,
    private readonly files: ExportFiles,
    private readonly log: Log,
  ) {}

  @Job({ everyMs: 1000 })
  async run(signal: AbortSignal): Promise<void> {
    const unfinished = 'SELECT id FROM export_job WHERE finishedAt IS NULL ORDER BY id';
    for (const { id } of await this.database.rows<{ id: string }>(unfinished)) {
      if (!signal.aborted) await this.database.exclusively(`export:${id}`, () => this.attempt(id, signal));
    }
  }

  private async attempt(id: string, signal: AbortSignal): Promise<void> {
    const last = await this.database.row<ExportRow>('SELECT * FROM export_job WHERE id = ?', [id]);
    if (!last || last.finishedAt) return;
    const job = { ...last, attempt: last.attempt + 1 };
    await this.update(last, { attempt: job.attempt, rowsDone: 0 });
    try {
      if (job.attempt > MOST_ATTEMPTS) throw new Error(`It was interrupted ${MOST_ATTEMPTS} times.`);
      await this.write(job, signal);
    } catch (error) {
      if (signal.aborted) return;
      if (isOutage(error)) throw error;
      if (!(error instanceof SheetError)) this.log.error('An export failed', { kind: job.kind, error });
      const problem = error instanceof SheetError ? error.code : 'INTERNAL_ERROR';
      await this.update(job, { problem, finishedAt: new Date() });
    }
  }

  private async write(job: ExportRow, signal: AbortSignal): Promise<void> {
    const request = JSON.parse(this.keyring.open(job.sealedRequest)) as ExportRequest;
    const table = await this.exporters.find(job.kind).exporter.open(request);
    await this.update(job, { rowCount: table.rowCount ?? null });
    const content = { xlsx: writeXlsx, csv: writeCsv }[request.format]({
      header: table.header.map((words) => words[request.language]),
      rows: this.paced(job, table, signal),
      zone: table.zone,
    });
    const bytes = await this.files.write(job, content);
    await this.update(job, {
      bytes,
      fileName: `${table.name.slice(0, 200)}.${request.format}`,
      finishedAt: new Date(),
    });
  }

  /** Gives way to requests between small batches, and reports progress. */
  private async *paced(job: ExportRow, table: ExportTable, signal: AbortSignal): AsyncGenerator<readonly OutputCell[]> {
    let rowsDone = 0;
    for await (const row of table.rows) {
      yield row;
      if (++rowsDone % ROWS_PER_TURN === 0) await nextTurn(undefined, { signal });
      if (rowsDone % ROWS_PER_REPORT === 0) await this.update(job, { rowsDone });
    }
    await this.update(job, { rowsDone });
  }

  private async update({ id, attempt }: ExportRow, changes: Partial<ExportRow>): Promise<void> {
    const assignments = Object.keys(changes).map((column) => `${column} = ?`);
    const sql = `UPDATE export_job SET ${assignments.join(', ')} WHERE id = ? AND attempt = ?`;
    const isLatest = await this.database.run(sql, [...Object.values(changes), id, attempt]);
    if (!isLatest) throw new RaceLost('Another worker has taken this export over.');
  }
}
