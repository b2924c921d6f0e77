import type { Transaction } from '@frontrow/database';
import { Injectable } from '@nestjs/common';
import { Seats } from '../seats/seats';

/** Runs in the transaction that freed the seats, so it can hold or block them before any fan sees them. */
export type ReturnHook = (tx: Transaction, showId: string, seats: number[]) => Promise<void>;

/** The one way in which a seat that was paid for comes back. */
@Injectable()
export class ReturnedSeats {
  private readonly hooks: ReturnHook[] = [];

  constructor(private readonly seats: Seats) {}

  /** Hooks run in the order of their features, so each must expect an earlier one to have taken some seats. */
  onReturn(hook: ReturnHook): void {
    this.hooks.push(hook);
  }

  /** The caller has just voided or moved the lines that had these seats, which can happen only once. */
  async takeBack(tx: Transaction, showId: string, seats: number[]): Promise<void> {
    if (await this.seats.move(tx, showId, 'free', seats)) await this.runHooks(tx, showId, seats);
  }

  /** Likewise for lines that had no tickets yet, whose seats this hold gives up. */
  async takeBackHeld(tx: Transaction, showId: string, holdId: string, seats: number[]): Promise<void> {
    if (await this.seats.move(tx, showId, 'release', seats, { where: { holdId } }))
      await this.runHooks(tx, showId, seats);
  }

  private async runHooks(tx: Transaction, showId: string, seats: number[]): Promise<void> {
    for (const hook of this.hooks) await hook(tx, showId, seats);
  }
}
