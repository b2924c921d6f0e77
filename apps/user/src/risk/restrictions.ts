import { notFound, type Refusal } from '@frontrow/contracts';
import type {
  Mark,
  Restriction,
  RestrictionChange,
  RestrictionChanges,
  RestrictionTerms,
} from '@frontrow/contracts/user';
import { Database, type Transaction } from '@frontrow/database';
import { Keyring, newId } from '@frontrow/secrets';
import { DAY_MS, Job, Policy } from '@frontrow/service';
import { Injectable } from '@nestjs/common';

const MOST_CHANGES = 2000;
const KEPT_AFTER_END_MS = 30 * DAY_MS;

type Cause = Pick<Restriction, 'kind' | 'subjectKind' | 'subject' | 'reason'>;
/** What staff see and instances do not need. */
export type Particulars = Partial<Pick<Restriction, 'maskedPhone' | 'device' | 'address' | 'note'>>;
type NewRestriction = Cause & Particulars;

export interface RestrictionRow extends Cause {
  id: string;
  sealedParticulars: string;
  createdAt: Date;
  until: Date;
  lifted: number;
  version: number;
}

/** The record of marks, coolings-off and blocks. Each change takes the next version, which is how instances follow. */
@Injectable()
export class Restrictions {
  constructor(
    private readonly database: Database,
    private readonly keyring: Keyring,
    private readonly policy: Policy,
  ) {}

  /** Returns their ids. */
  async add(tx: Transaction, added: NewRestriction[], forMs: number): Promise<string[]> {
    if (added.length === 0) return [];
    const first = await this.takeVersions(tx, added.length);
    const now = new Date();
    const until = new Date(now.getTime() + forMs);
    const ids = added.map(() => newId());
    const rows = added.map(({ kind, subjectKind, subject, reason, ...particulars }, index) => {
      const sealed = this.keyring.seal(JSON.stringify(particulars));
      return [ids[index], kind, subjectKind, subject, reason, sealed, now, until, false, first + index];
    });
    await tx.run('INSERT INTO restriction VALUES ?', [rows]);
    return ids;
  }

  /** Several instances may report the same thing. */
  mark(marks: Mark[]): Promise<void> {
    const keyOf = ({ subjectKind, subject, reason }: Omit<Cause, 'kind'>): string =>
      `${subjectKind}:${subject}:${reason}`;
    return this.database.transaction(async (tx) => {
      await this.takeVersions(tx, 0);
      const inForce = await tx.rows<Cause>(
        'SELECT subjectKind, subject, reason FROM restriction WHERE subject IN (?) AND until > ? AND NOT lifted',
        [marks.map(({ subject }) => subject), new Date()],
      );
      const known = new Set(inForce.map(keyOf));
      const fresh = marks.filter((mark) => !known.has(keyOf(mark))).map((mark) => ({ ...mark, kind: 'mark' as const }));
      await this.add(tx, fresh, this.policy.settings.riskMarkMs);
    });
  }

  lift(id: string): Promise<Refusal | undefined> {
    return this.database.transaction(async (tx) => {
      const version = await this.takeVersions(tx, 1);
      const found = await tx.run('UPDATE restriction SET lifted = TRUE, version = ? WHERE id = ?', [version, id]);
      return found ? undefined : notFound();
    });
  }

  /** Those that have run out are left out: every instance drops them by its own clock. */
  async changesAfter(after: number): Promise<RestrictionChanges> {
    const latest = await this.database.row<{ version: number }>('SELECT version FROM restriction_version');
    const version = Number(latest?.version);
    if (version === after) return { items: [], version, more: false };
    const rows = await this.database.rows<RestrictionRow>(
      'SELECT * FROM restriction WHERE version > ? AND version <= ? AND until > ? ORDER BY version LIMIT ?',
      [after, version, new Date(), MOST_CHANGES],
    );
    const items = rows.map(toChange);
    const last = items[MOST_CHANGES - 1];
    return { items, version: last?.version ?? version, more: last !== undefined };
  }

  /** Without the particulars, which are for staff. */
  async onAccount(accountId: string): Promise<RestrictionTerms[]> {
    const sql = "SELECT * FROM restriction WHERE subject = ? AND subjectKind = 'account' ORDER BY id";
    const rows = await this.database.rows<RestrictionRow>(sql, [accountId]);
    return rows.map(toChange).map(({ version, ...terms }) => terms);
  }

  @Job({ everyMs: 600_000 })
  prune(): Promise<void> {
    return this.database.prune('restriction', 'until < ?', [new Date(Date.now() - KEPT_AFTER_END_MS)]);
  }

  /** Returns the first. The row stays locked until the commit, so versions appear in order and a reader skips none. */
  private async takeVersions(tx: Transaction, count: number): Promise<number> {
    const last = await tx.row<{ version: number }>('SELECT version FROM restriction_version FOR UPDATE');
    await tx.run('UPDATE restriction_version SET version = version + ?', [count]);
    return Number(last?.version) + 1;
  }
}

export function toChange(row: RestrictionRow): RestrictionChange {
  const { id, kind, subjectKind, subject, reason, until, lifted, version } = row;
  const state = { until: until.toISOString(), lifted: Boolean(lifted), version: Number(version) };
  return { id, kind, subjectKind, subject, reason, ...state };
}
