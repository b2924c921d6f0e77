import type { Words } from '@frontrow/contracts';
import { exportDifferences } from '@frontrow/contracts/payment';
import type { Difference, DifferenceExportRequest } from '@frontrow/contracts/payment';
import { ExporterOf, type Exporter, type ExportTable } from '@frontrow/exports';
import type { OutputCell } from '@frontrow/sheets';
import { Injectable } from '@nestjs/common';
import { BEIJING, daysOf } from '../beijing-days';
import { accountNames, headings } from '../ledger/ledger-words';
import { cursorOfDifference, Differences, type DifferenceFilter } from './differences';

const header = [
  headings.day,
  { zh: '来源', en: 'Source' },
  { zh: '差异', en: 'Difference' },
  { zh: '单号', en: 'Number' },
  headings.show,
  headings.order,
  { zh: '我方金额（元）', en: 'Ours (yuan)' },
  { zh: '账单金额（元）', en: 'Statement (yuan)' },
  { zh: '状态', en: 'Status' },
  { zh: '处理说明', en: 'Note' },
  { zh: '处理人', en: 'Resolved by' },
  { zh: '处理时间（北京）', en: 'Closed (Beijing)' },
];

const names: Record<Difference['status' | 'source'], Words> = {
  ...accountNames,
  services: { zh: '夜间核对', en: 'Nightly pass' },
  open: { zh: '待处理', en: 'Open' },
  resolved: { zh: '已处理', en: 'Resolved' },
  cleared: { zh: '已消除', en: 'Cleared' },
};

@ExporterOf(exportDifferences)
@Injectable()
export class DifferencesExport implements Exporter<DifferenceExportRequest> {
  constructor(private readonly differences: Differences) {}

  async open(request: DifferenceExportRequest): Promise<ExportTable> {
    return { name: `differences-${request.month}`, header, rows: this.rows(request), zone: BEIJING };
  }

  private async *rows({ month, language }: DifferenceExportRequest): AsyncGenerator<OutputCell[]> {
    const filter: DifferenceFilter = { days: daysOf(month) };
    for (let page; (page = await this.differences.list(filter, 1000)).length > 0;) {
      for (const difference of page) {
        const { day, source, meaning, subject, showTitle, orderId, evidence, status, note, closedAt } = difference;
        const amounts = [evidence.ours, evidence.theirs?.[0]].map((side) => side && { fen: side.amountFen });
        const outcome = [names[status][language], note, difference.resolvedBy, closedAt && new Date(closedAt)];
        const what = [names[source][language], meaning[language], subject, showTitle?.[language], orderId];
        yield [day, ...what, ...amounts, ...outcome];
        filter.after = cursorOfDifference(difference);
      }
    }
  }
}
