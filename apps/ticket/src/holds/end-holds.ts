import { notFound, type Refusal } from '@frontrow/contracts';
import { settleOverdueHold } from '@frontrow/contracts/order';
import { holdOrdered } from '@frontrow/contracts/ticket';
import { Database, type Transaction } from '@frontrow/database';
import { Peers } from '@frontrow/service';
import { Transitions } from '@frontrow/state-machine';
import { allows, holdLifecycle, lineLifecycle } from '@frontrow/state-machine/lifecycles';
import { Injectable } from '@nestjs/common';
import { Seats } from '../seats/seats';
import { lockHolds, type HoldRow } from './hold-row';

export type HoldEnd = 'drop' | 'expire' | 'release' | 'refund';

/** Runs in the transaction that released the seats of these holds, before any fan can see them. */
export type EndHook = (tx: Transaction, showId: string, holds: HoldRow[], action: HoldEnd) => Promise<void>;

/** Every way in which a hold ends without tickets. */
@Injectable()
export class EndHolds {
  private readonly hooks: EndHook[] = [];

  constructor(
    private readonly database: Database,
    private readonly transitions: Transitions,
    private readonly seats: Seats,
    private readonly peers: Peers,
  ) {}

  onEnd(hook: EndHook): void {
    this.hooks.push(hook);
  }

  /** Ends those holds that the action applies to. Each frees only what it still owns, so a late repeat frees nothing. */
  async end(tx: Transaction, action: HoldEnd, holdIds: string[]): Promise<void> {
    const locked = [...(await lockHolds(tx, holdIds)).values()];
    const ending = locked.filter(({ status }) => allows(holdLifecycle, action, status));
    if (ending.length === 0) return;
    const holdId = ending.map(({ id }) => id);
    await this.transitions.apply(tx, holdLifecycle, action, { where: { id: holdId }, expect: ending.length });

    const orderId = ending.flatMap((hold) => hold.orderId ?? []);
    if (orderId.length > 0) await this.transitions.apply(tx, lineLifecycle, 'lapse', { where: { orderId, holdId } });
    for (const showId of new Set(ending.map((hold) => hold.showId))) {
      const holds = ending.filter((hold) => hold.showId === showId);
      const seats = holds.flatMap((hold) => hold.seats);
      await this.seats.move(tx, showId, 'release', seats, { where: { holdId } });
      for (const hook of this.hooks) await hook(tx, showId, holds, action);
    }
  }

  async drop(accountId: string, holdId: string): Promise<Refusal | undefined> {
    const read = (): Promise<HoldRow | undefined> =>
      this.database.row<HoldRow>('SELECT * FROM hold WHERE id = ? AND accountId = ?', [holdId, accountId]);
    if (!(await read())) return notFound();
    await this.database.transaction((tx) => this.end(tx, 'drop', [holdId]));

    const { status, orderId } = (await read()) ?? {};
    if (!orderId || status === 'released') return undefined;
    // The order may never have been stored, and then the fan has no other way out.
    return (await this.releaseIfLapsed(holdId, orderId)) ? undefined : holdOrdered({ subjects: [orderId] });
  }

  /** Only `order` can say that an attached hold is over, because only it knows whether money is on its way. */
  async releaseIfLapsed(holdId: string, orderId: string): Promise<boolean> {
    const { lapsed } = await this.peers.expect(settleOverdueHold, { params: { orderId, holdId }, key: holdId });
    if (lapsed) await this.database.transaction((tx) => this.end(tx, 'release', [holdId]));
    return lapsed;
  }
}
