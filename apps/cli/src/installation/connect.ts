import { createConnection, type Connection } from 'mysql2/promise';
import { causeOf } from '../process/exit';

export async function withConnection<T>(url: string, work: (connection: Connection) => Promise<T>): Promise<T> {
  const connection = await createConnection({ uri: url, charset: 'utf8mb4_bin', jsonStrings: true }).catch(
    (error: unknown) => {
      throw new Error(`Cannot connect to MySQL at ${new URL(url).host}: ${causeOf(error)}`, { cause: error });
    },
  );
  try {
    return await work(connection);
  } finally {
    await connection.end().catch(() => connection.destroy());
  }
}

export function schemaOf(url: string): string {
  return new URL(url).pathname.slice(1);
}

/** Whether a query failed because its schema or table does not exist yet. */
export function isMissing(error: unknown): boolean {
  return ['ER_NO_SUCH_TABLE', 'ER_BAD_DB_ERROR'].includes((error as { code: string }).code);
}
