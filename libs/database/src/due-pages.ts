import type { Sql } from './sql';

export interface DueRow {
  id: string;
  expiresAt: Date;
}

/**
 * Pages through the rows that `query` selects (`id` and `expiresAt`, with a WHERE clause), oldest deadline first.
 * It moves past rows that stay due, so that a stuck few never starve the rest.
 */
export async function* duePages<Row extends DueRow>(
  sql: Sql,
  query: string,
  dueBy: Date,
  pageSize: number,
): AsyncGenerator<Row[]> {
  let last: DueRow = { id: '', expiresAt: new Date(0) };
  for (;;) {
    const rows = await sql.rows<Row>(
      `${query} AND expiresAt BETWEEN ? AND ? AND (expiresAt > ? OR id > ?) ORDER BY expiresAt, id LIMIT ?`,
      [last.expiresAt, dueBy, last.expiresAt, last.id, pageSize],
    );
    if (rows.length > 0) yield rows;
    if (rows.length < pageSize) return;
    last = rows.at(-1) ?? last;
  }
}
