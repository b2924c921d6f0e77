import { SheetError } from '@frontrow/sheets';
import type { StatementDialect, StatementEntry, StatementRow } from './statement';
import { footerMissing, readRefundNumber, readSharedFields, requireAgreement } from './statement-cells';
import { requireFen, rowAfterFooter } from './statement-cells';

const kinds = new Map<string, StatementEntry['kind']>([
  ['交易', 'payment'],
  ['退款', 'refund'],
]);

const totalLine = /^#\s*(交易|退款)合计\D*(\d+)\s*笔[^\d-]*(-?\d[\d,]*(?:\.\d+)?)/;

interface Total {
  count: number;
  settledFen: number;
}

/** The footer is lines that start with #, two of which give a count and a sum: of payments, and of refunds. */
export class AlipayDialect implements StatementDialect {
  private readonly found = { payment: { count: 0, settledFen: 0 }, refund: { count: 0, settledFen: 0 } };
  private readonly stated = new Map<string, Total>();

  read(row: StatementRow): StatementEntry | undefined {
    if (!row.at(0).startsWith('#')) return this.readEntry(row);
    const [, word, count, sum] = totalLine.exec(row.cells.join(',').trim()) ?? [];
    if (word && sum) this.stated.set(word, { count: Number(count), settledFen: Math.abs(requireFen(row, sum)) });
    return undefined;
  }

  finish(): void {
    for (const [word, kind] of kinds) {
      const stated = this.stated.get(word);
      if (!stated) throw footerMissing();
      requireAgreement(
        { zh: `${word}合计笔数`, en: `the number of ${kind}s (${word}合计)` },
        stated.count,
        this.found[kind].count,
        'rows',
      );
      requireAgreement(
        { zh: `${word}合计金额`, en: `the sum of ${kind}s (${word}合计)` },
        stated.settledFen,
        this.found[kind].settledFen,
        'fen',
      );
    }
  }

  private readEntry(row: StatementRow): StatementEntry {
    if (this.stated.size > 0) throw rowAfterFooter(row);
    const word = row.get('alipayKind');
    const kind = kinds.get(word);
    if (!kind)
      throw new SheetError(
        'UNKNOWN_KIND',
        { zh: `业务类型是“${word}”，应为交易或退款。`, en: `业务类型 is "${word}", not 交易 or 退款.` },
        row.row,
      );
    rejoinSubject(row);

    const settledFen = Math.abs(requireFen(row, row.get('settled')));
    this.found[kind].count++;
    this.found[kind].settledFen += settledFen;
    return {
      row: row.row,
      channel: 'alipay',
      kind,
      refundNumber: kind === 'refund' ? readRefundNumber(row) : null,
      appId: null,
      amountFen: Math.abs(requireFen(row, row.get('amount'))),
      settledFen,
      feeFen: 0 - requireFen(row, row.get('fee') || '0'),
      ...readSharedFields(row),
    };
  }
}

/** An unquoted comma in another business's subject pushes the later cells right. Two times mark where they resume. */
function rejoinSubject(row: StatementRow): void {
  const [subject] = row.layout.places.subject ?? [];
  if (subject === undefined || row.layout.places.completedAt?.[0] !== subject + 2) return;
  const isTime = (place: number): boolean => /^\d+[-/]\d+[-/]\d+ +\d+:\d/.test(row.at(place));
  const resumesAt = row.cells.findIndex((_, place) => place > subject && isTime(place) && isTime(place + 1));
  if (resumesAt > subject + 1) row.cells.splice(subject + 1, resumesAt - subject - 1);
}
