import type { Takings, TakingsGrouping } from '@frontrow/contracts/payment';
import type { Sql } from '@frontrow/database';
import { SUMMED_LEDGER } from '../ledger/ledger-totals';
import { withShowTitles } from '../shows/show-titles';

const HOLDS_MONEY = "('alipay', 'wechat', 'bank')";
const columns: Record<TakingsGrouping, string> = { day: 'day', show: 'showId', channel: 'channel' };

/** Read from the ledger, so that net is exactly what moved the accounts that hold money. */
export async function sumTakings(sql: Sql, from: string, to: string, by: TakingsGrouping[]): Promise<Takings[]> {
  const group = by.map((grouping) => columns[grouping]).join(', ');
  const rows = await sql.rows<Takings>(
    `SELECT ${group}, SUM(IF(kind IN ('capture', 'outside_payment'), inFen, 0)) AS grossFen,
            SUM(IF(kind = 'refund', -inFen, 0)) AS refundsFen, SUM(IF(kind = 'channel_fee', -inFen, 0)) AS feesFen,
            SUM(inFen) AS netFen
     FROM (SELECT day, showId, kind, IF(debit IN ${HOLDS_MONEY}, debit, credit) AS channel,
                  IF(debit IN ${HOLDS_MONEY}, amountFen, -amountFen) AS inFen
           FROM ${SUMMED_LEDGER} WHERE day BETWEEN ? AND ?) movements
     WHERE channel IN ${HOLDS_MONEY} GROUP BY ${group} ORDER BY ${group}`,
    [from, to],
  );
  return (await withShowTitles(sql, rows)).map((row) => ({ ...row, showTitle: row.showTitle ?? undefined }));
}
