import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal } from '@frontrow/contracts';
import type { DataSource } from 'typeorm';
import { isWorthRetrying } from './errors';
import { Sql, Transaction } from './sql';

const MOST_ATTEMPTS = 6;

export class Database extends Sql {
  constructor(private readonly dataSource: DataSource) {
    super(dataSource.manager);
  }

  /**
   * Commits durably, unless `work` throws or returns a refusal.
   * After a deadlock or a lost race `work` runs again, so it must do nothing that a rollback cannot undo.
   */
  async transaction<T>(work: (tx: Transaction) => Promise<T>): Promise<T> {
    for (let attempt = 1; ; attempt++) {
      try {
        return await this.attempt(work);
      } catch (error) {
        if (attempt === MOST_ATTEMPTS || !isWorthRetrying(error)) throw error;
        if (attempt > 1) await sleep(Math.random() * 2 ** attempt);
      }
    }
  }

  private async attempt<T>(work: (tx: Transaction) => Promise<T>): Promise<T> {
    const runner = this.dataSource.createQueryRunner();
    const tx = new Transaction(runner.manager);
    let committing = false;
    try {
      await runner.startTransaction();
      const result = await work(tx);
      if (result instanceof Refusal) return result;
      for (const step of tx.beforeCommit) await step();
      committing = true;
      await runner.commitTransaction();
      for (const step of tx.afterCommit) step();
      return result;
    } finally {
      // A rollback fails only on a dead connection, whose transaction the server has already dropped.
      if (runner.isTransactionActive) await runner.rollbackTransaction().catch(() => undefined);
      await runner.release();
      if (!committing) for (const step of tx.afterRollback) step();
    }
  }

  /**
   * Runs long work on one instance at a time, or gives undefined if another still has it after `waitSeconds`. The lock
   * ends with its connection, so a dead worker's is free at once. A name has at most 31 characters.
   */
  async exclusively<T>(name: string, work: () => Promise<T>, waitSeconds: number = 0): Promise<T | undefined> {
    const runner = this.dataSource.createQueryRunner();
    const lockName = "CONCAT(DATABASE(), ':', ?)";
    try {
      const [{ isOurs }] = await runner.query(`SELECT GET_LOCK(${lockName}, ?) AS isOurs`, [name, waitSeconds]);
      return isOurs === 1 ? await work() : undefined;
    } finally {
      await runner.query(`DO RELEASE_LOCK(${lockName})`, [name]).catch(() => undefined);
      await runner.release();
    }
  }

  /** Deletes in small statements, so that old rows never hold many locks. */
  async prune(table: string, condition: string, params: unknown[]): Promise<void> {
    const BATCH = 2000;
    while ((await this.run(`DELETE FROM ${table} WHERE ${condition} LIMIT ${BATCH}`, params)) === BATCH);
  }

  async onApplicationShutdown(): Promise<void> {
    await this.dataSource.destroy();
  }
}
