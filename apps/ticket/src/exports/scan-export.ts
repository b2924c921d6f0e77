import { eachItem, type Words } from '@frontrow/contracts';
import type { ShowExportRequest } from '@frontrow/contracts/exports';
import { exportScans, type LoggedScan } from '@frontrow/contracts/ticket';
import { Database } from '@frontrow/database';
import { ExporterOf, placeCells, placeHeader, showTable, type Exporter, type ExportTable } from '@frontrow/exports';
import type { OutputCell } from '@frontrow/sheets';
import { outcomeNames } from '@frontrow/ticket-code/outcome-names';
import { Injectable } from '@nestjs/common';
import { ScanLog } from '../attendance/scan-log';
import { ShowCopies } from '../shows/show-copies';
import { conflictNames, methodNames } from './scan-words';

const header: Words[] = [
  { zh: '时间', en: 'Time' },
  { zh: '结果', en: 'Outcome' },
  { zh: '方式', en: 'Method' },
  { zh: '入口', en: 'Gate' },
  { zh: '设备或员工', en: 'Scanned by' },
  { zh: '离线', en: 'Offline' },
  { zh: '观赛人', en: 'Attendee' },
  { zh: '票号', en: 'Ticket' },
  { zh: '冲突', en: 'Conflict' },
  { zh: '主管备注', en: "Supervisor's reason" },
  ...placeHeader,
];
const yes = { zh: '是', en: 'Yes' };

@ExporterOf(exportScans)
@Injectable()
export class ScanExport implements Exporter<ShowExportRequest> {
  constructor(
    private readonly database: Database,
    private readonly shows: ShowCopies,
    private readonly log: ScanLog,
  ) {}

  async open(request: ShowExportRequest): Promise<ExportTable> {
    const { show } = await this.shows.get(request.showId);
    const sql = 'SELECT COUNT(*) AS rowCount FROM scan WHERE showId = ?';
    const count = await this.database.row<{ rowCount: number }>(sql, [show.id]);
    return { ...showTable('scans', show, request.language), ...count, header, rows: this.rows(request) };
  }

  private async *rows({ showId, language }: ShowExportRequest): AsyncGenerator<OutputCell[]> {
    for await (const scan of eachItem<LoggedScan>((query) => this.log.list(showId, query))) {
      const { at, outcome, method, gate, scanner, offline, maskedName, ticketId, conflict, reason, place } = scan;
      const what = [new Date(at), outcomeNames[outcome][language], methodNames[method][language]];
      const doubts = [conflict && conflictNames[conflict][language], reason];
      const where = [gate, scanner, offline ? yes[language] : null];
      yield [...what, ...where, maskedName, ticketId, ...doubts, ...placeCells(place)];
    }
  }
}
