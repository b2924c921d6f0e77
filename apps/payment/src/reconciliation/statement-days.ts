import type { StatementDay } from '@frontrow/contracts/payment';
import type { Sql } from '@frontrow/database';

interface Row extends Pick<StatementDay, 'channel' | 'day' | 'problem' | 'openDifferences'> {
  dueAt: Date | null;
  reconciledAt: Date | null;
  uploaded: number;
  totals: string | null;
}

export async function readStatementDays(sql: Sql, first: string, last: string): Promise<StatementDay[]> {
  const rows = await sql.rows<Row>(
    `SELECT s.*, (SELECT COUNT(*) FROM difference WHERE status = 'open' AND day = s.day AND source = s.channel)
            AS openDifferences
     FROM statement s WHERE day BETWEEN ? AND ? ORDER BY day, channel`,
    [first, last],
  );
  return rows.map((row) => ({
    ...row,
    dueAt: row.dueAt?.toISOString() ?? null,
    reconciledAt: row.reconciledAt?.toISOString() ?? null,
    uploaded: row.uploaded === 1,
    totals: JSON.parse(row.totals ?? 'null') as StatementDay['totals'],
  }));
}
