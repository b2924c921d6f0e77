import { SheetError } from '@frontrow/sheets';
import type { StatementDialect, StatementEntry, StatementRow } from './statement';
import { footerMissing, readRefundNumber, readSharedFields, requireAgreement } from './statement-cells';
import { requireFen, rowAfterFooter } from './statement-cells';

const countHeading = '总交易单数';

// REVOKED is a payment at a till that was reversed, so money goes back as with a refund.
const kinds = new Map<string, StatementEntry['kind']>([
  ['SUCCESS', 'payment'],
  ['REFUND', 'refund'],
  ['REVOKED', 'refund'],
]);

/** The footer is a row of headings and a row of figures: the count of rows, and the sums of some columns. */
export class WechatDialect implements StatementDialect {
  private count = 0;
  private readonly sums = { settled: 0, amount: 0, refundSettled: 0, refundAmount: 0, fee: 0 };
  private headings?: string[];
  private figures?: StatementRow;

  read(row: StatementRow): StatementEntry | undefined {
    if (this.figures) throw rowAfterFooter(row);
    if (this.headings) this.figures = row;
    else if (row.cells.some((cell) => cell.includes(countHeading)) && !kinds.has(row.get('wechatState'))) {
      this.headings = row.cells.map((_, place) => row.at(place));
    } else return this.readEntry(row);
    return undefined;
  }

  finish(): void {
    const { headings, figures, sums } = this;
    if (!headings || !figures) throw footerMissing();
    const stated = (heading: string): number => requireFen(figures, figures.at(headings.indexOf(heading)));
    // The count is sometimes written as 45.0, so it is read like an amount.
    requireAgreement(
      { zh: countHeading, en: `the number of rows (${countHeading})` },
      stated(countHeading) / 100,
      this.count,
      'rows',
    );
    const found = {
      应结订单总金额: sums.settled,
      总交易额: sums.settled,
      订单总金额: sums.amount,
      退款总金额: sums.refundSettled,
      总退款金额: sums.refundSettled,
      申请退款总金额: sums.refundAmount,
      手续费总金额: sums.fee,
    };
    for (const [heading, fen] of Object.entries(found)) {
      if (headings.includes(heading)) requireAgreement({ zh: heading, en: heading }, stated(heading), fen, 'fen');
    }
  }

  private readEntry(row: StatementRow): StatementEntry {
    const state = row.get('wechatState');
    const kind = kinds.get(state.toUpperCase());
    if (!kind)
      throw new SheetError(
        'UNKNOWN_KIND',
        {
          zh: `交易状态是“${state}”，应为 SUCCESS、REFUND 或 REVOKED。`,
          en: `交易状态 is "${state}", not SUCCESS, REFUND or REVOKED.`,
        },
        row.row,
      );

    const add = (column: keyof typeof this.sums, ifAbsent?: number): number => {
      const fen = row.has(column) || ifAbsent === undefined ? requireFen(row, row.get(column)) : ifAbsent;
      this.sums[column] += fen;
      return fen;
    };
    // The older layout has one amount for each direction, and a statement of payments alone has no refund columns.
    const settled = add('settled');
    const amount = add('amount', settled);
    const refundSettled = add('refundSettled', kind === 'payment' ? 0 : undefined);
    const refundAmount = add('refundAmount', refundSettled);
    this.count++;
    return {
      row: row.row,
      channel: 'wechat',
      kind,
      refundNumber: kind === 'refund' ? readRefundNumber(row) : null,
      appId: row.get('appId') || null,
      amountFen: kind === 'refund' ? refundAmount : amount,
      settledFen: kind === 'refund' ? refundSettled : settled,
      feeFen: add('fee'),
      ...readSharedFields(row),
    };
  }
}
