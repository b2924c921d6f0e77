import type { RowDataPacket } from 'mysql2/promise';
import { isMissing, withConnection } from './connect';

export function appliedMigrations(url: string): Promise<string[]> {
  return withConnection(url, async (connection) => {
    try {
      const [rows] = await connection.query<RowDataPacket[]>('SELECT name FROM migrations');
      return rows.map(({ name }) => name as string);
    } catch (error) {
      if (isMissing(error)) return [];
      throw error;
    }
  });
}
