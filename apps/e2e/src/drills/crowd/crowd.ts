import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { causeOf, type Shape } from '@frontrow/cli';
import type { ShowSetup } from '@frontrow/contracts/match';
import type { Run, Violation } from '../runner/drill';
import type { Witness } from './connection';
import { Visit, type Told } from './visit';

/** Arrivals while there are orders left to place. After that, the slower pace serves both shapes. */
const ARRIVAL_GAP_MS: Record<Shape, number> = { box: 12, cluster: 100 };
const MOST_AT_ONCE = 50;
const RIVAL_PERCENT = 8;
const WARM_UP_LIMIT_MS = 30_000;

/** Fans who keep arriving at one show from the moment that this is made. */
export class Crowd implements Witness {
  readonly violations: Violation[] = [];
  readonly failures: string[] = [];
  readonly signal: AbortSignal;
  /** In order of arrival. */
  readonly told: Told[] = [];
  private readonly present = new Set<Promise<void>>();
  private readonly givingUp = new AbortController();
  private isOpen = true;

  constructor(
    private readonly run: Run,
    readonly show: ShowSetup,
    private readonly capacity: number,
  ) {
    this.signal = AbortSignal.any([run.signal, this.givingUp.signal]);
    setMaxListeners(0, this.signal);
    void this.arrive();
  }

  get orders(): number {
    return this.told.filter(({ order }) => order).length;
  }

  get figures(): Record<string, number> {
    const count = (field: keyof Told): number => this.told.filter((told) => told[field]).length;
    return {
      served: count('tickets'),
      refunded: count('refundedLineId'),
      scanned: count('admittedTicketId'),
      retries: this.failures.length,
    };
  }

  /** Resolves when there are fans at every step of a purchase. */
  async warmUp(): Promise<void> {
    const isWarm = await this.until(() => this.told.some(({ tickets }) => tickets), WARM_UP_LIMIT_MS);
    if (!isWarm)
      throw new Error(
        `Nobody got a ticket before the fault. ${this.violations.at(-1)?.detail ?? this.failures.at(-1) ?? ''}`,
      );
  }

  /** Whether, within the limit, everyone who is here now has finished and a later arrival has tickets. */
  recover(): Promise<boolean> {
    const [caught, arrivals] = [[...this.present], this.told.length];
    const isOver = (): boolean =>
      caught.every((visit) => !this.present.has(visit)) && this.told.slice(arrivals).some(({ tickets }) => tickets);
    return this.until(isOver, this.run.recoveryLimitMs);
  }

  /** If the system is serving, places the rest of the orders and lets the last fans finish. */
  async finish(isServing: boolean): Promise<void> {
    const { orders, recoveryLimitMs } = this.run;
    let isMoving = isServing;
    for (let placed = this.orders; isMoving && placed < orders; placed = this.orders) {
      isMoving = await this.until(() => this.orders > placed, recoveryLimitMs);
    }
    this.isOpen = false;
    if (isServing && !(isMoving && (await this.until(() => this.present.size === 0, recoveryLimitMs)))) {
      this.violations.push({ promise: 'recovers', detail: 'The sale stalled again after it had recovered' });
    }
    await this.disperse();
  }

  async disperse(): Promise<void> {
    this.givingUp.abort();
    await Promise.all(this.present);
  }

  private async arrive(): Promise<void> {
    while (this.isOpen && !this.signal.aborted) {
      if (this.present.size < MOST_AT_ONCE) this.admit();
      await sleep(ARRIVAL_GAP_MS[this.orders < this.run.orders ? this.run.stage.shape : 'cluster']);
    }
  }

  private admit(): void {
    const number = this.told.length;
    const random = this.run.random.fork(number);
    // A rival wants the seats of the fan who came just before.
    const first = (2 * (random.percent(RIVAL_PERCENT) ? Math.max(number - 1, 0) : number)) % (this.capacity - 1);
    const visit = new Visit(this.run.stage, this.show, random, this);
    const visiting = visit
      .run(random.percent(40) ? [first, first + 1] : [first])
      .catch((error: unknown) => {
        if (!this.signal.aborted) this.violations.push({ promise: 'told-is-true', detail: causeOf(error) });
      })
      .finally(() => this.present.delete(visiting));
    this.told.push(visit.told);
    this.present.add(visiting);
  }

  private async until(isSo: () => boolean, limitMs: number): Promise<boolean> {
    const giveUpAt = Date.now() + limitMs;
    while (!isSo() && Date.now() < giveUpAt) await sleep(50, undefined, { signal: this.signal });
    return isSo();
  }
}
