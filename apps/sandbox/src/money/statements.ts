import { randomUUID } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import type { FaultBoard } from '../faults';
import { DAY_MS, HOUR_MS, parseBeijingTime } from '../formats';
import type { Journal, Table } from '../journal';
import { feeOn, type Books, type Channel, type Refund, type Trade } from './books';

/** A refund if it has a refund number, else a payment. Amounts are positive for both. */
export interface StatementRow {
  attemptNo: string;
  transactionId: string;
  amountFen: number;
  feeFen: number;
  atMs: number;
  createdAtMs: number;
  subject: string;
  product: Trade['product'];
  refundNo?: string;
  refundId?: string;
  refundStatus?: Refund['status'];
  /** WeChat Pay lists every app of a merchant in one statement. */
  appId?: string;
}

/** Rows are named by their refund number, or a payment's by its attempt number. */
export interface StatementEdits {
  add?: (Pick<StatementRow, 'attemptNo' | 'amountFen'> & Partial<StatementRow>)[];
  drop?: string[];
  repeat?: string[];
  alter?: Record<string, Partial<StatementRow>>;
}

const READY_HOUR = { alipay: 9, wechat: 10 };
const LINK_TTL_MS = { alipay: 30_000, wechat: 300_000 };

export class Statements {
  private readonly edits: Table<StatementEdits>;
  private readonly downloads = new LRUCache<string, () => Promise<Buffer>>({ max: 16 });

  constructor(
    journal: Journal,
    private readonly books: Books,
    private readonly faults: FaultBoard,
  ) {
    this.edits = journal.table('statement-edits');
  }

  edit(channel: Channel, day: string, edits: StatementEdits): void {
    this.edits.set(`${channel}/${day}`, edits);
  }

  rows(channel: Channel, day = ''): StatementRow[] | 'bad-day' | 'not-yet' {
    const startMs = parseBeijingTime(`${day} 00:00:00`);
    if (Number.isNaN(startMs)) return 'bad-day';
    const readyAtMs = {
      'on-time': startMs + DAY_MS + READY_HOUR[channel] * HOUR_MS,
      'at-once': startMs,
      late: Infinity,
    };
    if (Date.now() < readyAtMs[this.faults.now.statements]) return 'not-yet';

    const { add = [], drop, repeat, alter = {} } = this.edits.get(`${channel}/${day}`) ?? {};
    const [dropped, repeated] = [new Set(drop), new Set(repeat)];
    const real = this.books
      .ledger()
      .trades.flatMap((trade) => (trade.channel === channel ? this.rowsOf(trade) : []))
      .filter(({ atMs }) => atMs >= startMs && atMs < startMs + DAY_MS)
      .flatMap((row) => {
        const name = row.refundNo ?? row.attemptNo;
        const altered = { ...row, ...alter[name] };
        if (dropped.has(name)) return [];
        return repeated.has(name) ? [altered, altered] : [altered];
      });
    const noonMs = startMs + DAY_MS / 2;
    const defaults = { atMs: noonMs, createdAtMs: noonMs, subject: '其他业务', product: 'native' } as const;
    // An added row keeps its id from one download to the next.
    return [
      ...real,
      ...add.map((row) => ({ ...defaults, transactionId: `T${row.attemptNo}`, feeFen: feeOn(row.amountFen), ...row })),
    ];
  }

  /** Gives the token of a link that soon expires. */
  offer(channel: Channel, file: () => Promise<Buffer>): string {
    const token = randomUUID();
    this.downloads.set(token, file, { ttl: LINK_TTL_MS[channel] });
    return token;
  }

  async download(token = ''): Promise<Buffer | undefined> {
    return this.downloads.get(token)?.();
  }

  private rowsOf(trade: Trade): StatementRow[] {
    const { attemptNo, transactionId, amountFen, feeFen, createdAtMs, subject, product, paidAtMs } = trade;
    if (paidAtMs === undefined) return [];
    const payment = { attemptNo, transactionId, amountFen, feeFen, createdAtMs, subject, product, atMs: paidAtMs };
    const refunds = this.books.refundsOf(trade).filter(({ status }) => status !== 'closed');
    return [
      payment,
      ...refunds.map(({ amountFen, feeFen, refundNo, refundId, status, acceptedAtMs }) => ({
        ...payment,
        amountFen,
        feeFen,
        refundNo,
        refundId,
        refundStatus: status,
        atMs: acceptedAtMs,
      })),
    ];
  }
}
