import { notFound, type Refusal } from '@frontrow/contracts';
import { exportNotReady, tooManyExports } from '@frontrow/contracts/exports';
import type { ExportingApp, ExportJob, StartExportRoute } from '@frontrow/contracts/exports';
import { Database, type Sql } from '@frontrow/database';
import { Keyring, newId } from '@frontrow/secrets';
import { AppDefinition, hasRole, Idempotency, RawReply, type Call, type StaffCaller } from '@frontrow/service';
import { Injectable } from '@nestjs/common';
import { ExportFiles } from './export-files';
import type { ExportRow } from './export-row';
import { Exporters } from './exporter';

const MOST_UNFINISHED_PER_PERSON = 5;

@Injectable()
export class Exports {
  constructor(
    private readonly app: AppDefinition,
    private readonly database: Database,
    private readonly keyring: Keyring,
    private readonly idempotency: Idempotency,
    private readonly exporters: Exporters,
    private readonly files: ExportFiles,
  ) {}

  /** The whole handler of a route that starts an export. */
  start(route: StartExportRoute, call: Omit<Call<StartExportRoute>, 'params' | 'query'>): Promise<ExportJob | Refusal> {
    return this.idempotency.once(call, async (tx) => {
      const staffId = call.caller.id;
      const unfinished = await tx.rows('SELECT id FROM export_job WHERE finishedAt IS NULL AND staffId = ?', [staffId]);
      if (unfinished.length >= MOST_UNFINISHED_PER_PERSON) return tooManyExports();
      const id = newId();
      await tx.run('INSERT INTO export_job (id, staffId, kind, sealedRequest) VALUES (?)', [
        [id, staffId, route.path, this.keyring.seal(JSON.stringify(call.body))],
      ]);
      return this.read(call.caller, id, tx);
    });
  }

  async read(caller: StaffCaller, id: string, sql: Sql = this.database): Promise<ExportJob | Refusal> {
    const job = await this.findOwn(caller, id, sql);
    if (!job) return notFound();
    const { rowsDone, rowCount, fileName, problem } = job;
    return { id, app: this.app.name as ExportingApp, state: stateOf(job), rowsDone, rowCount, fileName, problem };
  }

  async download(caller: StaffCaller, id: string): Promise<RawReply | Refusal> {
    const job = await this.findOwn(caller, id, this.database);
    if (!job) return notFound();
    if (job.fileName === null) return exportNotReady();
    const fileName = encodeURIComponent(job.fileName).replace(/['()*]/g, '_');
    const headers = {
      'content-type': 'application/octet-stream',
      'content-length': String(job.bytes),
      'content-disposition': `attachment; filename*=UTF-8''${fileName}`,
    };
    return new RawReply(200, headers, this.files.read(job));
  }

  /** An export belongs to whoever started it, for as long as they could start it again. */
  private async findOwn({ id: staffId, roles }: StaffCaller, id: string, sql: Sql): Promise<ExportRow | undefined> {
    const job = await sql.row<ExportRow>('SELECT * FROM export_job WHERE id = ? AND staffId = ?', [id, staffId]);
    return job && hasRole(roles, this.exporters.find(job.kind).route.access) ? job : undefined;
  }
}

function stateOf({ finishedAt, problem, attempt }: ExportRow): ExportJob['state'] {
  if (finishedAt) return problem ? 'failed' : 'ready';
  return attempt > 0 ? 'running' : 'waiting';
}
