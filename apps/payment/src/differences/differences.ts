import { notFound, type Refusal } from '@frontrow/contracts';
import { alreadyDecided, type Difference, type DifferenceSource } from '@frontrow/contracts/payment';
import { Database, inBatches, type Transaction } from '@frontrow/database';
import { Transitions } from '@frontrow/state-machine';
import { differenceLifecycle } from '@frontrow/state-machine/lifecycles';
import { Injectable } from '@nestjs/common';
import { withShowTitles } from '../shows/show-titles';
import { meaningOf, type DifferenceKind } from './meanings';

/** Its id is derived from what is wrong, so that every run gives one difference the same id. */
export interface Finding extends Pick<Difference, 'id' | 'day' | 'subject' | 'orderId' | 'showId' | 'evidence'> {
  kind: DifferenceKind;
}

interface Row extends Omit<Difference, 'evidence' | 'closedAt' | 'showTitle' | 'meaning'> {
  kind: DifferenceKind;
  evidence: string;
  closedAt: Date | null;
}

export interface DifferenceFilter {
  days: [string, string];
  status?: Difference['status'][];
  after?: string;
}

export function cursorOfDifference({ day, id }: Difference): string {
  return `${day}/${id}`;
}

@Injectable()
export class Differences {
  constructor(
    private readonly database: Database,
    private readonly transitions: Transitions,
  ) {}

  /** Opens what is new and, given all that is wrong with the source, clears what is gone. Resolutions stand. */
  async record(tx: Transaction, source: DifferenceSource, findings: Finding[], isAll: boolean = true): Promise<void> {
    const open = await tx.rows<{ id: string }>("SELECT id FROM difference WHERE status = 'open' AND source = ?", [
      source,
    ]);
    const gone = new Set(open.map(({ id }) => id));
    const fresh = findings.filter(({ id }) => !gone.delete(id));
    for (const batch of inBatches(fresh)) {
      const rows = batch.map(({ id, day, kind, subject, orderId, showId, evidence }) => {
        return [id, source, day, kind, subject, orderId, showId, JSON.stringify(evidence), 'open'];
      });
      await tx.run(
        `INSERT INTO difference (id, source, day, kind, subject, orderId, showId, evidence, status) VALUES ?
         ON DUPLICATE KEY UPDATE id = id`,
        [rows],
      );
      const where = { id: batch.map(({ id }) => id) };
      await this.transitions.apply(tx, differenceLifecycle, 'reopen', { where, set: { closedAt: null } });
    }
    for (const id of inBatches(isAll ? [...gone] : [])) {
      await this.transitions.apply(tx, differenceLifecycle, 'clear', { where: { id }, set: { closedAt: new Date() } });
    }
  }

  async resolve(id: string, note: string, username: string): Promise<Difference | Refusal> {
    const set = { note, resolvedBy: username, closedAt: new Date() };
    await this.database.transaction((tx) =>
      this.transitions.apply(tx, differenceLifecycle, 'resolve', { where: { id }, set }),
    );
    const difference = await this.find(id);
    if (!difference) return notFound();
    return difference.note === note && difference.resolvedBy === username ? difference : alreadyDecided();
  }

  async find(id: string): Promise<Difference | undefined> {
    return (await this.select('id = ?', [id]))[0];
  }

  list({ days, status, after = '~' }: DifferenceFilter, take: number): Promise<Difference[]> {
    const [day, id = ''] = after.split('/');
    return this.select(
      `status IN (?) AND day BETWEEN ? AND ? AND (day < ? OR (day = ? AND id < ?)) ORDER BY day DESC, id DESC LIMIT ?`,
      [status ?? differenceLifecycle.states, ...days, day, day, id, take],
    );
  }

  private async select(condition: string, params: unknown[]): Promise<Difference[]> {
    const rows = await this.database.rows<Row>(`SELECT * FROM difference WHERE ${condition}`, params);
    return (await withShowTitles(this.database, rows)).map((row) => ({
      ...row,
      meaning: meaningOf(row.kind),
      evidence: JSON.parse(row.evidence) as Difference['evidence'],
      closedAt: row.closedAt?.toISOString() ?? null,
    }));
  }
}
