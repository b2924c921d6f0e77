import type { ChannelName } from '@frontrow/contracts/payment';
import type { Sql } from '@frontrow/database';
import { startOf } from '@frontrow/payment/beijing-days';
import { attemptNoOf, refundNoOf } from '@frontrow/payment/channels/merchant-numbers';
import type { StatementRow } from '@frontrow/sandbox';
import { feeOn } from '@frontrow/sandbox/money/books';
import { derivedId } from '@frontrow/secrets';
import { DAY_MS, HOUR_MS } from '@frontrow/service';

const KINDS = ['missing_here', 'missing_there', 'amount_differs', 'repeated'] as const;
const REFUND_EVERY = 10;
const OTHER_BUSINESS_EVERY = 50;
const ROWS_AN_INSERT = 2000;
/** A prime, so that stepping by it visits every payment once, in no useful order. */
const STRIDE = 15_485_863;

export interface DayPlan {
  channel: ChannelName;
  day: string;
  /** At least 100. One in ten also has a refund. */
  payments: number;
  showId?: string;
  /** Plants each kind of difference twice: in a payment and in a refund. */
  planted?: boolean;
}

/** A day of payments as both sides know it. Each row is worked out from its index, so any size takes no memory. */
export class GeneratedDay {
  /** What reconciliation must find, and nothing else. */
  readonly differences: { kind: string; subject: string }[] = [];
  readonly showId: string;
  private readonly faults = new Map<string, (typeof KINDS)[number]>();
  private readonly startMs: number;
  private readonly tail: string;

  constructor(readonly plan: DayPlan) {
    this.tail = derivedId(plan.channel, plan.day);
    this.showId = plan.showId ?? this.tail;
    this.startMs = startOf(plan.day).getTime();
    for (const [place, kind] of plan.planted ? KINDS.entries() : []) {
      for (const row of [this.payment(place * REFUND_EVERY + 1), this.refund(place * REFUND_EVERY)]) {
        this.faults.set(numberOf(row), kind);
        this.differences.push({ kind, subject: numberOf(row) });
      }
    }
  }

  /** Writes our side straight into the schema of `payment`. There are no orders or ledger entries behind it. */
  async seed(sql: Sql): Promise<void> {
    const { channel, payments } = this.plan;
    const isOurs = (row: StatementRow): boolean => this.faults.get(numberOf(row)) !== 'missing_here';
    for (let first = 0; first < payments; first += ROWS_AN_INSERT) {
      const [paid, refunded, now]: [unknown[][], unknown[][], Date] = [[], [], new Date()];
      for (let index = first; index < Math.min(first + ROWS_AN_INSERT, payments); index++) {
        const [payment, refund, id] = [this.payment(index), this.refund(index), this.idOf('p', index)];
        const common = [id, id, this.showId, channel, now];
        if (isOurs(payment)) paid.push([id, ...common, payment.amountFen, new Date(payment.atMs), 'captured', 1, now]);
        if (index % REFUND_EVERY !== 0 || !isOurs(refund)) continue;
        const outcome = [refund.amountFen, new Date(refund.atMs), 'succeeded', 1, id, 'fan', '[]'];
        refunded.push([this.idOf('r', index), ...common, ...outcome]);
      }
      const columns = 'id, orderId, accountId, showId, channel, createdAt, amountFen';
      await sql.run(`INSERT INTO payment (${columns}, paidAt, status, ordinal, expiresAt) VALUES ?`, [paid]);
      const refundColumns = 'acceptedAt, status, round, paymentId, reason, refundedLines';
      await sql.run(`INSERT INTO refund (${columns}, ${refundColumns}) VALUES ?`, [refunded]);
    }
  }

  /** The channel's side. */
  *rows(): Generator<StatementRow> {
    for (let step = 0; step < this.plan.payments; step++) {
      const index = (step * STRIDE) % this.plan.payments;
      const payment = this.payment(index);
      for (const row of index % REFUND_EVERY === 0 ? [this.refund(index), payment] : [payment]) {
        const fault = this.faults.get(numberOf(row));
        if (fault !== 'missing_there')
          yield fault === 'amount_differs' ? { ...row, amountFen: row.amountFen + 1 } : row;
        if (fault === 'repeated') yield row;
      }
      if (index % OTHER_BUSINESS_EVERY === 0) yield { ...payment, attemptNo: `SHOP${index}`, subject: '周边商品' };
    }
  }

  private payment(index: number): StatementRow {
    const amountFen = 12_000 + (index % 47) * 1000;
    const atMs = this.startMs + HOUR_MS + Math.floor((index * (DAY_MS - 3 * HOUR_MS)) / this.plan.payments);
    const numbers = {
      attemptNo: attemptNoOf(this.idOf('p', index)),
      transactionId: `42${this.startMs}${1e12 + index}7`,
    };
    return {
      ...numbers,
      amountFen,
      feeFen: feeOn(amountFen),
      atMs,
      createdAtMs: atMs,
      subject: '总决赛',
      product: 'native',
    };
  }

  private refund(index: number): StatementRow {
    const payment = this.payment(index);
    const amountFen = payment.amountFen / 2;
    const refundNo = refundNoOf({ id: this.idOf('r', index), round: 1 });
    return { ...payment, refundNo, amountFen, feeFen: feeOn(amountFen), atMs: payment.atMs + HOUR_MS / 2 };
  }

  /** Like real ids, these rise with time and end in noise. */
  private idOf(kind: 'p' | 'r', index: number): string {
    const noise = (Math.imul(index, 0x9e3779b1) >>> 0).toString(36).padStart(7, '0');
    return this.tail.slice(0, 10) + index.toString(36).padStart(6, '0') + kind + noise;
  }
}

function numberOf({ attemptNo, refundNo }: StatementRow): string {
  return refundNo ?? attemptNo;
}
