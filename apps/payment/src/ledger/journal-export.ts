import type { Words } from '@frontrow/contracts';
import { exportJournal, type JournalExportRequest, type LedgerAccount } from '@frontrow/contracts/payment';
import { Database } from '@frontrow/database';
import { ExporterOf, type Exporter, type ExportTable } from '@frontrow/exports';
import type { OutputCell } from '@frontrow/sheets';
import { Injectable } from '@nestjs/common';
import { BEIJING } from '../beijing-days';
import { accountNames, headings } from './ledger-words';
import { cursorOfEntry, readEntries, readMonth } from './read-month';

const header: Words[] = [
  { zh: '分录号', en: 'Entry' },
  headings.day,
  { zh: '摘要', en: 'Kind' },
  { zh: '借方科目', en: 'Debit' },
  { zh: '贷方科目', en: 'Credit' },
  { zh: '金额（元）', en: 'Amount (yuan)' },
  headings.show,
  headings.order,
  { zh: '订单行', en: 'Line' },
  { zh: '来源单据', en: 'Source' },
  { zh: '发生时间（北京）', en: 'Occurred (Beijing)' },
];
const opening = { zh: '期初余额', en: 'Opening balance' };
const closing = { zh: '期末余额', en: 'Closing balance' };

type Balances = Map<LedgerAccount, number>;

@ExporterOf(exportJournal)
@Injectable()
export class JournalExport implements Exporter<JournalExportRequest> {
  constructor(private readonly database: Database) {}

  async open(request: JournalExportRequest): Promise<ExportTable> {
    const { balances, entryCount } = await readMonth(this.database, request.month);
    const rows = this.rows(request, new Map(balances.map(({ account, openingFen }) => [account, openingFen])));
    return {
      name: `journal-${request.month}`,
      header,
      rows,
      rowCount: entryCount + 2 * balances.length,
      zone: BEIJING,
    };
  }

  /** The closing balances come from the rows written, so the file adds up even while its month is still moving. */
  private async *rows({ month, language }: JournalExportRequest, balances: Balances): AsyncGenerator<OutputCell[]> {
    const name = (account: LedgerAccount): string => accountNames[account][language];
    const balanceRows = (label: Words): OutputCell[][] =>
      [...balances].map(([account, fen]) => {
        const sides = fen < 0 ? [null, name(account)] : [name(account), null];
        return [null, month, label[language], ...sides, { fen: Math.abs(fen) }];
      });

    yield* balanceRows(opening);
    let after = '';
    for (let page; (page = await readEntries(this.database, month, after)).length > 0;) {
      for (const entry of page) {
        const { number, day, kindName, debit, credit, amountFen: fen, showTitle, showId, orderId, lineId } = entry;
        balances.set(debit, (balances.get(debit) ?? 0) + fen).set(credit, (balances.get(credit) ?? 0) - fen);
        const about = [showTitle?.[language] ?? showId, orderId, lineId, entry.sourceId, new Date(entry.occurredAt)];
        yield [number, day, kindName[language], name(debit), name(credit), { fen }, ...about];
        after = cursorOfEntry(entry);
      }
    }
    yield* balanceRows(closing);
  }
}
