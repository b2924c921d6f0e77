import { exportFapiao, type FapiaoExportRequest } from '@frontrow/contracts/order';
import { Database } from '@frontrow/database';
import { ExporterOf, type Exporter, type ExportTable } from '@frontrow/exports';
import { Keyring } from '@frontrow/secrets';
import type { OutputCell } from '@frontrow/sheets';
import { Injectable } from '@nestjs/common';
import { detailsOf, FapiaoRow, findByStatus } from './fapiao-row';
import { fapiaoHeadings } from './read-fapiao-numbers';

const header = [
  fapiaoHeadings.id,
  fapiaoHeadings.number,
  { zh: '发票抬头', en: 'Title' },
  { zh: '纳税人识别号', en: 'Tax number' },
  { zh: '邮箱', en: 'Email' },
  { zh: '金额（元）', en: 'Amount (yuan)' },
  { zh: '场次', en: 'Show' },
  { zh: '订单号', en: 'Order' },
  { zh: '申请时间（北京）', en: 'Requested (Beijing)' },
];

/** Finance fills in the second column, and imports the same file. */
@ExporterOf(exportFapiao)
@Injectable()
export class FapiaoExport implements Exporter<FapiaoExportRequest> {
  constructor(
    private readonly database: Database,
    private readonly keyring: Keyring,
  ) {}

  async open(request: FapiaoExportRequest): Promise<ExportTable> {
    const { status } = request;
    const rowCount = await this.database.manager.countBy(FapiaoRow, { status });
    return { name: `fapiao-${status}`, header, rows: this.rows(request), rowCount, zone: 'Asia/Shanghai' };
  }

  private async *rows({ status, language }: FapiaoExportRequest): AsyncGenerator<OutputCell[]> {
    for (let after: string | undefined = ''; after !== undefined;) {
      const page = await findByStatus(this.database, status, after, 1000);
      for (const row of page) {
        const { title, taxNumber, email } = detailsOf(this.keyring, row);
        const { id, number, amountFen: fen, showTitle, orderId, requestedAt } = row;
        yield [id, number, title, taxNumber, email, { fen }, showTitle[language], orderId, requestedAt];
      }
      after = page.at(-1)?.id;
    }
  }
}
