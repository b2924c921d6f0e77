import type { Hold } from '@frontrow/contracts/ticket';
import type { Transaction } from '@frontrow/database';

export interface HoldRow {
  id: string;
  showId: string;
  accountId: string | null;
  wish: string;
  seats: number[];
  status: Hold['status'];
  orderId: string | null;
  expiresAt: Date;
}

export function toHold({ id, showId, status, seats, expiresAt, orderId }: HoldRow): Hold {
  return { id, showId, status, seats, expiresAt: expiresAt.toISOString(), orderId };
}

export function lockHold(tx: Transaction, holdId: string): Promise<HoldRow | undefined> {
  return tx.row<HoldRow>('SELECT * FROM hold WHERE id = ? FOR UPDATE', [holdId]);
}

export async function lockHolds(tx: Transaction, holdIds: string[]): Promise<Map<string, HoldRow>> {
  const holds = await tx.rows<HoldRow>('SELECT * FROM hold WHERE id IN (?) ORDER BY id FOR UPDATE', [holdIds]);
  return new Map(holds.map((hold) => [hold.id, hold]));
}
