import { raw } from 'mysql2';
import type { EntityManager } from 'typeorm';

const DEFAULT = raw('DEFAULT');

/** Entities through `manager` for ordinary reads and writes; written-out SQL where locks or speed matter. */
export class Sql {
  constructor(readonly manager: EntityManager) {}

  rows<Row>(sql: string, params?: unknown[]): Promise<Row[]> {
    return this.manager.query(sql, params);
  }

  async row<Row>(sql: string, params?: unknown[]): Promise<Row | undefined> {
    return (await this.rows<Row>(sql, params))[0];
  }

  /** Like `manager.insert`, at a fraction of its cost for each row. A field that is left out takes its default. */
  async insert<Row extends object>(entity: new () => Row, rows: Row[]): Promise<void> {
    const { driver } = this.manager.dataSource;
    const { tableName, columns } = this.manager.dataSource.getMetadata(entity);
    const values = rows.map((row) =>
      columns.map((column) => {
        const value: unknown = column.getEntityValue(row);
        return value === undefined ? DEFAULT : driver.preparePersistentValue(value, column);
      }),
    );
    await this.run('INSERT INTO ?? (??) VALUES ?', [
      tableName,
      columns.map(({ databaseName }) => databaseName),
      values,
    ]);
  }

  /** Returns how many rows the statement matched. */
  async run(sql: string, params?: unknown[]): Promise<number> {
    return (await this.manager.query<{ affectedRows: number }>(sql, params)).affectedRows;
  }
}

export class Transaction extends Sql {
  /** Awaited as the last step inside the transaction. */
  readonly beforeCommit: (() => Promise<void>)[] = [];
  readonly afterCommit: (() => void)[] = [];
  /** Not called when the commit itself fails, because then nobody knows the outcome. */
  readonly afterRollback: (() => void)[] = [];
}
