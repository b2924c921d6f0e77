import type { NetSales, PeriodSales, SalesFigures } from '@frontrow/contracts/order';
import { rowsBy, type Sql } from '@frontrow/database';

interface Entry extends NetSales {
  /** Since 1970. */
  minute: number;
  tierId: string;
}

const MINUTE_MS = 60_000;
const PERIOD_MINUTES = [1, 5, 15, 60, 360, 1440];
const WEEK_MINUTES = 7 * 1440;
const MOST_PERIODS = 90;

const TIER = "JSON_UNQUOTE(JSON_EXTRACT(place, '$.tierId')) AS tierId";
const minuteOf = (time: string): string => `TIMESTAMPDIFF(MINUTE, '1970-01-01', ${time})`;

const SOLD = `SELECT ${minuteOf('paidAt')} AS minute, ${minuteOf('voidedAt')} AS voidedMinute, ${TIER},
    COUNT(*) AS tickets, SUM(priceFen - discountFen) AS revenueFen
  FROM orders JOIN order_line ON order_line.orderId = orders.id
  WHERE showId = ? AND source = 'site' AND paidAt IS NOT NULL GROUP BY 1, 2, 3`;

// The casts spare it from matching the collation of a JSON table, which differs between MySQL and MariaDB.
const REFUNDED = `SELECT ${minuteOf('refund.createdAt')} AS minute, ${TIER}, 0 AS tickets, -SUM(part.refundFen) AS revenueFen
  FROM orders JOIN refund_request refund ON refund.orderId = orders.id
    JOIN JSON_TABLE(refund.shares, '$[*]' COLUMNS (lineId CHAR(24) PATH '$.lineId', refundFen INT PATH '$.refundFen')) part
    JOIN order_line ON order_line.orderId = orders.id AND CAST(order_line.id AS BINARY) = CAST(part.lineId AS BINARY)
  WHERE orders.showId = ? GROUP BY 1, 2`;

export async function sumSales(sql: Sql, showId: string): Promise<SalesFigures> {
  // Refunds first, so that none is counted without its sale.
  const refunded = await sql.rows<Entry>(REFUNDED, [showId]);
  const sold = await sql.rows<Entry & { voidedMinute: number | null }>(SOLD, [showId]);
  const voided = sold.flatMap(({ voidedMinute: minute, tierId, tickets }) =>
    minute === null ? [] : { minute, tierId, tickets: -tickets, revenueFen: 0 },
  );
  const entries = [...sold, ...voided, ...refunded];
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
