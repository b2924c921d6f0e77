import type { Database } from '@frontrow/database';

const LEAST_ROWS = 2000;

/** The statements that read most rows while `work` ran, those of background jobs included, from the slow-query log. */
export async function wideQueriesDuring(database: Database, work: () => Promise<void>): Promise<string[]> {
  // Connections take the thresholds when they open, so `work` must start the apps again.
  await database.run('TRUNCATE mysql.slow_log');
  await database.run(
    `SET GLOBAL log_output = 'TABLE', slow_query_log = ON, long_query_time = 0, min_examined_row_limit = ${LEAST_ROWS}`,
  );
  await work();
  await database.run('SET GLOBAL slow_query_log = OFF');
  const queries = await database.rows<{ text: string; most: number; times: number; ms: number }>(
    `SELECT LEFT(REGEXP_REPLACE(CONVERT(sql_text USING utf8mb4), '(''[^'']*''|[0-9]|[[:space:]])+', ' '), 200) AS text,
       MAX(rows_examined) AS most, COUNT(*) AS times, ROUND(1000 * TIME_TO_SEC(MAX(query_time))) AS ms
     FROM mysql.slow_log WHERE db <> 'mysql' GROUP BY text ORDER BY most DESC LIMIT 30`,
  );
  return queries.map(({ text, most, times, ms }) => `${most} rows, ${ms} ms at most, ${times} times: ${text}`);
}
