import type { NetSales, PeriodSales, SalesFigures } from '@frontrow/contracts/order';
import { rowsBy, type Sql } from '@frontrow/database';
import { MINUTE_MS } from '@frontrow/service';

interface Entry extends NetSales {
  /** Since 1970. */
  minute: number;
  tierId: string;
}

const PERIOD_MINUTES = [1, 5, 15, 60, 360, 1440];
const WEEK_MINUTES = 7 * 1440;
const MOST_PERIODS = 90;

const SOLD = `SELECT paidMinute AS minute, voidedMinute, tierId, COUNT(*) AS tickets, SUM(paidFen) AS revenueFen,
    SUM(refundedFen) AS refundedFen
  FROM sold_line WHERE showId = ? GROUP BY 1, 2, 3`;

export async function sumSales(sql: Sql, showId: string): Promise<SalesFigures> {
  const sold = await sql.rows<Entry & { voidedMinute: number | null; refundedFen: number }>(SOLD, [showId]);
  const refunded = sold.flatMap(({ voidedMinute: minute, tierId, tickets, refundedFen }) =>
    minute === null ? [] : { minute, tierId, tickets: -tickets, revenueFen: -refundedFen },
  );
  const entries = [...sold, ...refunded];
  const entriesOf = rowsBy(entries, 'tierId');
  const tiers = [...new Set(entries.map(({ tierId }) => tierId))].map((tierId) => ({
    tierId,
    ...sum(entriesOf(tierId)),
  }));
  return { ...sum(entries), refundedFen: Math.abs(sum(refunded).revenueFen), tiers, ...overTime(entries) };
}

function overTime(entries: Entry[]): Pick<SalesFigures, 'periodMs' | 'periods'> {
  const minutes = entries.map(({ minute }) => Number(minute)).sort((a, b) => a - b);
  const [first = 0, last = -1] = [minutes[0], minutes.at(-1)];
  const step = PERIOD_MINUTES.find((each) => last - first < each * MOST_PERIODS) ?? WEEK_MINUTES;
  const periods: PeriodSales[] = [];
  for (let from = first - (first % step); from <= last; from += step) {
    const within = entries.filter(({ minute }) => minute >= from && minute < from + step);
    periods.push({ from: new Date(from * MINUTE_MS).toISOString(), ...sum(within) });
  }
  return { periodMs: step * MINUTE_MS, periods };
}

/** MySQL's sums arrive as text. */
function sum(entries: NetSales[]): NetSales {
  const total = (figure: keyof NetSales): number => entries.reduce((sofar, entry) => sofar + Number(entry[figure]), 0);
  return { tickets: total('tickets'), revenueFen: total('revenueFen') };
}
