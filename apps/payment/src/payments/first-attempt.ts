import type { Sql } from '@frontrow/database';

/** When business began, and so from when there is anything to reconcile. Ids sort by time. */
export async function firstAttemptAt(sql: Sql): Promise<Date | undefined> {
  return (await sql.row<{ createdAt: Date }>('SELECT createdAt FROM payment ORDER BY id LIMIT 1'))?.createdAt;
}
