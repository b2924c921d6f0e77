import { exportTakings, type TakingsExportRequest } from '@frontrow/contracts/payment';
import { Database } from '@frontrow/database';
import { ExporterOf, type Exporter, type ExportTable } from '@frontrow/exports';
import { Injectable } from '@nestjs/common';
import { BEIJING } from '../beijing-days';
import { accountNames, headings } from '../ledger/ledger-words';
import { sumTakings } from './sum-takings';

const header = [
  headings.day,
  headings.show,
  { zh: '渠道', en: 'Channel' },
  { zh: '收款（元）', en: 'Gross (yuan)' },
  { zh: '退款（元）', en: 'Refunds (yuan)' },
  { zh: '手续费（元）', en: 'Fees (yuan)' },
  { zh: '净额（元）', en: 'Net (yuan)' },
];

@ExporterOf(exportTakings)
@Injectable()
export class TakingsExport implements Exporter<TakingsExportRequest> {
  constructor(private readonly database: Database) {}

  async open({ from, to, language }: TakingsExportRequest): Promise<ExportTable> {
    const rows = (await sumTakings(this.database, from, to, ['day', 'show', 'channel'])).map((row) => [
      row.day,
      row.showTitle?.[language] ?? row.showId,
      row.channel && accountNames[row.channel][language],
      ...[row.grossFen, row.refundsFen, row.feesFen, row.netFen].map((fen) => ({ fen })),
    ]);
    return { name: `settlement-${from}-${to}`, header, rows, rowCount: rows.length, zone: BEIJING };
  }
}
