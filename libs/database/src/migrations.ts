import type { MigrationInterface, QueryRunner } from 'typeorm';
import { openDataSource, type Schema } from './data-source';

/**
 * Migrations run in order of `version`, and only forwards: a backup is the way back.
 * MySQL commits each DDL statement by itself, so each must be safe to repeat after a crash.
 */
export function migration(name: string, version: number, statements: string[]): new () => MigrationInterface {
  return class implements MigrationInterface {
    // TypeORM reads the order from the last 13 digits of the name.
    readonly name = `${name}${String(version).padStart(13, '0')}`;

    async up(runner: QueryRunner): Promise<void> {
      for (const statement of statements) await runner.query(statement);
    }

    down(): Promise<void> {
      return Promise.reject(new Error('Migrations are not undone. Restore a backup.'));
    }
  };
}

/** Returns the names of the migrations that it ran. */
export async function migrateSchema(url: string, { migrations }: Schema): Promise<string[]> {
  const dataSource = await openDataSource(url, { migrations });
  try {
    // TypeORM takes no lock of its own. This one ends with the connection.
    const [{ locked }] = await dataSource.createQueryRunner().query('SELECT GET_LOCK(DATABASE(), 600) AS locked');
    if (locked !== 1) throw new Error('Another process has been migrating this schema for ten minutes.');
    return (await dataSource.runMigrations({ transaction: 'none' })).map(({ name }) => name);
  } finally {
    await dataSource.destroy();
  }
}
