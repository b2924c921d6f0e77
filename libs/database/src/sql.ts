import type { EntityManager } from 'typeorm';

/** Entities through `manager` for ordinary reads and writes; written-out SQL where locks or speed matter. */
export class Sql {
  constructor(readonly manager: EntityManager) {}

  rows<Row>(sql: string, params?: unknown[]): Promise<Row[]> {
    return this.manager.query(sql, params);
  }

  async row<Row>(sql: string, params?: unknown[]): Promise<Row | undefined> {
    return (await this.rows<Row>(sql, params))[0];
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
