import type { Sql } from '@frontrow/database';

const ORDERS_A_BATCH = 500;

/** The ids of a show's orders, oldest first, in batches. Only the ids are held, so any show fits in memory. */
export async function* orderIdsOf(sql: Sql, showId: string): AsyncGenerator<string[]> {
  const rows = await sql.rows<{ id: string }>('SELECT id FROM orders WHERE showId = ? ORDER BY createdAt, id', [
    showId,
  ]);
  while (rows.length > 0) yield rows.splice(0, ORDERS_A_BATCH).map(({ id }) => id);
}
