import type { Database } from '@frontrow/database';

const LEAST_ROWS = 2000;

/** The statements that read most rows while `work` ran, those of background jobs included, from the slow-query log. */
export async function wideQueriesDuring(database: Database, work: () => Promise<void>): Promise<string[]> {
  await database.run('TRUNCATE mysql.slow_log');
  await work();
  const queries = await database.rows<{ text: string; most: number; times: number }>(
    `SELECT LEFT(REGEXP_REPLACE(CONVERT(sql_text USING utf8mb4), '''[^'']*''|[0-9]+|[[:space:]]+', ' '), 300) AS text,
       MAX(rows_examined) AS most, COUNT(*) AS times
     FROM mysql.slow_log WHERE db <> 'mysql' GROUP BY text ORDER BY most DESC LIMIT 30`,
  );
  return queries.map(({ text, most, times }) => `${most} rows, ${times} times: ${text}`);
}

/** Connections take these settings when they open, so the apps must start afterwards. */
export async function prepareQueryLog(database: Database): Promise<void> {
  await database.run(
    `SET GLOBAL log_output = 'TABLE', slow_query_log = ON, long_query_time = 0, min_examined_row_limit = ${LEAST_ROWS}`,
  );
}
