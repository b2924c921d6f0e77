import { readContacts, type Contact } from '@frontrow/contracts/user';
import { Database } from '@frontrow/database';
import { Keyring } from '@frontrow/secrets';
import { Peers } from '@frontrow/service';
import { PerRow, Transitions } from '@frontrow/state-machine';
import { dispatchLifecycle } from '@frontrow/state-machine/lifecycles';
import { Injectable } from '@nestjs/common';
import type { Params } from '../kinds/wording';
import type { Guest } from '../notices/notices';
import type { DispatchRow } from './dispatch-row';

/** Longer than a wave takes. What a dead instance had taken is due again after this. */
const LEASE_MS = 120_000;
const OUTCOME_COLUMNS = ['lane', 'way', 'maskedPhone', 'reason', 'dueAt', 'triedAt'] as const;

export type Addressed = DispatchRow & Omit<Contact, 'accountId'> & { params: Params };
export type Outcome = Partial<Pick<DispatchRow, (typeof OUTCOME_COLUMNS)[number]>> & {
  action: keyof typeof dispatchLifecycle.actions;
};

/** Works through due dispatches in waves, each costing two commits and one call to `user` whatever its size. */
@Injectable()
export class DispatchQueue {
  constructor(
    private readonly database: Database,
    private readonly transitions: Transitions,
    private readonly keyring: Keyring,
    private readonly peers: Peers,
  ) {}

  async work(lanes: number[], most: number, handle: (dispatch: Addressed) => Promise<Outcome>): Promise<void> {
    const due: DispatchRow[] = [];
    for (const lane of lanes) {
      const sql = 'SELECT * FROM dispatch WHERE lane = ? AND dueAt <= ? ORDER BY dueAt LIMIT ?';
      due.push(...(await this.database.rows<DispatchRow>(sql, [lane, new Date(), most - due.length])));
    }
    if (due.length === 0) return;
    const taken = await this.take(await this.address(due));
    await this.record(
      await Promise.all(taken.map(async (each) => ({ ...each, dueAt: null, ...(await handle(each)) }))),
    );
  }

  private async address(rows: DispatchRow[]): Promise<Addressed[]> {
    const accountIds = [...new Set(rows.flatMap(({ accountId }) => accountId ?? []))];
    const { items } =
      accountIds.length > 0 ? await this.peers.expect(readContacts, { body: { accountIds } }) : { items: [] };
    const contacts = new Map<string | null, Contact>(items.map((contact) => [contact.accountId, contact]));
    return rows.map((row) => {
      const { params, guest } = JSON.parse(this.keyring.open(row.sealedContent)) as { params: Params; guest?: Guest };
      return { phone: null, openid: null, language: 'zh', ...(guest ?? contacts.get(row.accountId)), ...row, params };
    });
  }

  /** Leaves out any that another instance has touched since they were read. */
  private take(candidates: Addressed[]): Promise<Addressed[]> {
    return this.database.transaction(async (tx) => {
      const locked = await tx.rows<DispatchRow>(
        'SELECT id, dueAt FROM dispatch WHERE id IN (?) FOR UPDATE SKIP LOCKED',
        [candidates.map(({ id }) => id)],
      );
      const dueTimes = new Map(locked.map(({ id, dueAt }) => [id, dueAt?.getTime()]));
      const taken = candidates.filter(({ id, dueAt }) => dueTimes.get(id) === dueAt?.getTime());
      if (taken.length === 0) return taken;
      const ids = taken.map(({ id }) => id);
      const fresh = taken.filter(({ status }) => status === 'queued').map(({ id }) => id);
      await tx.run('UPDATE dispatch SET dueAt = ? WHERE id IN (?)', [new Date(Date.now() + LEASE_MS), ids]);
      await this.transitions.apply(tx, dispatchLifecycle, 'send', {
        where: { id: fresh },
        set: { triedAt: new Date() },
      });
      return taken;
    });
  }

  private record(outcomes: (DispatchRow & Outcome)[]): Promise<void> {
    return this.database.transaction(async (tx) => {
      for (const action of new Set(outcomes.map((outcome) => outcome.action))) {
        const alike = outcomes.filter((outcome) => outcome.action === action);
        const set = OUTCOME_COLUMNS.map(
          (column) => [column, new PerRow('id', new Map(alike.map((row) => [row.id, row[column]])))] as const,
        );
        await this.transitions.apply(tx, dispatchLifecycle, action, {
          where: { id: alike.map(({ id }) => id) },
          set: Object.fromEntries(set),
        });
      }
    });
  }
}
