import { orRaceLost, type Transaction } from '@frontrow/database';
import { PerRow } from '@frontrow/state-machine';
import type { Seats } from '../seats/seats';
import type { HoldRow } from './hold-row';

/**
 * Stores new holds of one show and takes their seats. This is where `one-owner` is decided: the update takes only
 * seats that are still available, and unless it gets them all, the transaction starts over.
 */
export async function takeSeats(tx: Transaction, seats: Seats, showId: string, holds: HoldRow[]): Promise<void> {
  if (holds.length === 0) return;
  const rows = holds.map((hold) => {
    const { id, accountId, wish, status, orderId, expiresAt } = hold;
    return [id, showId, accountId, wish, JSON.stringify(hold.seats), status, orderId, expiresAt];
  });
  await orRaceLost(
    tx.run('INSERT INTO hold (id, showId, accountId, wish, seats, status, orderId, expiresAt) VALUES ?', [rows]),
  );

  const holdIds = new Map<number, string>();
  for (const hold of holds) for (const seat of hold.seats) holdIds.set(seat, hold.id);
  const set = { holdId: new PerRow('seat', holdIds) };
  await seats.move(tx, showId, 'hold', [...holdIds.keys()], { set, expect: holdIds.size });
}
