import type { Sql } from '@frontrow/database';

/** When business began, and so from when there is anything to reconcile. */
export async function firstAttemptAt(sql: Sql): Promise<Date | undefined> {
  return (await sql.row<{ createdAt: Date }>('SELECT createdAt FROM payment ORDER BY createdAt LIMIT 1'))?.createdAt;
}
