import { inBatches, type Sql } from '@frontrow/database';

/** The ids of a show's orders, oldest first, in batches. Only the ids are held, so any show fits in memory. */
export async function* orderIdsOf(sql: Sql, showId: string): AsyncGenerator<string[]> {
  const rows = await sql.rows<{ id: string }>('SELECT id FROM orders WHERE showId = ? ORDER BY createdAt, id', [
    showId,
  ]);
  yield* inBatches(rows.map(({ id }) => id));
}
