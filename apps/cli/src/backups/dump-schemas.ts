import type { DomainApp } from '@frontrow/contracts';
import type { Connection as StreamingConnection } from 'mysql2';
import type { Connection, RowDataPacket } from 'mysql2/promise';
import type { Statement } from './backup-file';

const STATEMENT_CHARACTERS = 500_000;
/** SHOW CREATE TABLE gives each a line of its own. */
const SECONDARY_KEY = /,\n {2}((?:UNIQUE )?KEY .*?)(?=,?\n)/g;

/** Both ends must read dates and backslashes alike, whatever the server's defaults. */
export const DUMP_SESSION = "SET time_zone = '+00:00', sql_mode = 'STRICT_ALL_TABLES', foreign_key_checks = 0";

/** Values stay as the server wrote them. */
const VERBATIM = { rowsAsArray: true, dateStrings: true, supportBigNumbers: true, bigNumberStrings: true };

/**
 * The statements that rebuild every schema as it was at one instant, without locking anything. So a backup is what a
 * crash at that instant would have left, and the apps finish what was in flight as they do after any crash.
 */
export async function* dumpSchemas(
  connection: Connection,
  schemas: [app: DomainApp, schema: string][],
): AsyncGenerator<Statement> {
  await connection.query(DUMP_SESSION);
  await connection.query('SET SESSION TRANSACTION ISOLATION LEVEL REPEATABLE READ');
  await connection.query('START TRANSACTION WITH CONSISTENT SNAPSHOT, READ ONLY');
  for (const [app, schema] of schemas) {
    await connection.query('USE ??', [schema]);
    const [tables] = await connection.query<RowDataPacket[]>('SHOW TABLES');
    for (const table of tables.flatMap(Object.values) as string[]) {
      for await (const sql of dumpTable(connection, table)) yield { app, sql };
    }
  }
}

async function* dumpTable(connection: Connection, table: string): AsyncGenerator<string> {
  const [[definition]] = await connection.query<RowDataPacket[]>('SHOW CREATE TABLE ??', [table]);
  const create = definition?.['Create Table'] as string;
  yield create.replace(SECONDARY_KEY, '');

  const [described] = await connection.query<RowDataPacket[]>('SHOW COLUMNS FROM ??', [table]);
  const stored = described.filter(({ Extra }) => !/(VIRTUAL|STORED) GENERATED/.test(Extra as string));
  const columns = stored.map(({ Field }) => Field as string);
  const insert = connection.format('INSERT INTO ?? (??) VALUES ', [table, columns]);
  const select = connection.format('SELECT ?? FROM ??', [columns, table]);
  const { connection: streaming } = connection as unknown as { connection: StreamingConnection };

  let values = '';
  for await (const row of streaming.query({ sql: select, ...VERBATIM }).stream()) {
    values += `,(${connection.escape(row)})`;
    if (values.length < STATEMENT_CHARACTERS) continue;
    yield insert + values.slice(1);
    values = '';
  }
  if (values) yield insert + values.slice(1);

  // An index is built far faster by one sort than row by row, once it no longer fits in memory.
  const additions = [...create.matchAll(SECONDARY_KEY)].map(([, key]) => `ADD ${key}`);
  if (additions.length > 0) yield `ALTER TABLE ${connection.escapeId(table)} ${additions.join(', ')}`;
}
