import type { DomainApp } from '@frontrow/contracts';
import type { RowDataPacket } from 'mysql2/promise';
import { apps } from './apps';
import { isMissing, schemaOf, withConnection } from './connect';
import { newerRelease } from './data-folder';
import type { Installation } from './installation';

/** Counts the migrations that have yet to run, and refuses a schema that has had one this release does not know. */
export async function countPendingMigrations(databaseUrls: Installation['databaseUrls']): Promise<number> {
  let pending = 0;
  for (const { name, schema } of apps) {
    const url = databaseUrls[name as DomainApp];
    if (!url) continue;
    const known = (schema.migrations ?? []).map((Migration) => new Migration().name);
    const applied = await appliedMigrations(url);
    if (applied.some((migration) => !known.includes(migration))) throw newerRelease(`The database ${schemaOf(url)}`);
    pending += known.length - applied.length;
  }
  return pending;
}

function appliedMigrations(url: string): Promise<string[]> {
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
