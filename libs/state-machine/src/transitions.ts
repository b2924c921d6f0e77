import type { DomainEvent } from '@frontrow/contracts';
import { Database, RaceLost, type Transaction } from '@frontrow/database';
import { Outbox } from '@frontrow/messaging';
import { Injectable } from '@nestjs/common';
import { escape, escapeId } from 'mysql2';
import type { Lifecycle } from './lifecycles';
import { Locks } from './locks';

type Value = string | number | boolean | Date | null;

/** A different value for each row of a batch, chosen by one of its columns. */
export class PerRow {
  constructor(
    readonly column: string,
    readonly values: ReadonlyMap<string | number, Value>,
  ) {}

  /** The driver calls this, so it can also be a parameter of any query. */
  toSqlString(): string {
    const cases = [...this.values].map(([key, value]) => `WHEN ${escape(key)} THEN ${toSql(value)}`);
    return `CASE ${escapeId(this.column)} ${cases.join(' ')} END`;
  }
}

export interface Change {
  /** The rows, and who must own them. An array means any of its values. */
  where: Record<string, string | number | (string | number)[]>;
  set?: Record<string, Value | PerRow>;
  /** How many rows the caller has seen ready. If fewer are, somebody else won, and the transaction starts over. */
  expect?: number;
  /** Emitted with the commit, if any row changed. */
  events?: DomainEvent[];
}

/** The only code that writes a status column. */
@Injectable()
export class Transitions {
  constructor(
    private readonly database: Database,
    private readonly locks: Locks,
    private readonly outbox: Outbox,
  ) {}

  /** A transaction for contended rows: the locks are taken before it begins and released after it commits. */
  contending<T>(locks: string[], work: (tx: Transaction) => Promise<T>): Promise<T> {
    return this.locks.holding(locks, () => this.database.transaction(work));
  }

  /** Returns how many rows changed. A row in a state that the action does not start from is left alone. */
  async apply<State extends string, Action extends string>(
    tx: Transaction,
    { table, actions }: Lifecycle<State, Action>,
    action: NoInfer<Action>,
    { where, set, expect, events = [] }: Change,
  ): Promise<number> {
    const { from, to } = actions[action];
    const assignments = Object.entries<Value | PerRow>({ ...set, status: to }).map(
      ([column, value]) => `${escapeId(column)} = ${toSql(value)}`,
    );
    const conditions = Object.entries(where).map(
      ([column, value]) => `${escapeId(column)} IN (${escape(value) || 'NULL'})`,
    );
    const changed = await tx.run(
      `UPDATE ${escapeId(table)} SET ${assignments.join(', ')} WHERE ${conditions.join(' AND ')} AND ${this.guard(from)}`,
    );
    if (expect !== undefined && changed !== expect) {
      throw new RaceLost(`${table}.${action} changed ${changed} rows instead of ${expect}.`);
    }
    if (changed > 0) this.outbox.add(tx, events);
    return changed;
  }

  protected guard(from: readonly string[]): string {
    return `status IN (${escape([...from])})`;
  }
}

function toSql(value: Value | PerRow): string {
  return escape(value, true, 'Z');
}
