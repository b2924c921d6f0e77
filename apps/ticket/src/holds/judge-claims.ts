import { keyReused, Refusal } from '@frontrow/contracts';
import { capReached, holdOpen, seatTaken, type Hold } from '@frontrow/contracts/ticket';
import { toHold, type HoldRow } from './hold-row';
import type { Standing } from './standings';
import type { Wish } from './wish';

export interface Claim {
  /** The id that its hold will have, or had. */
  id: string;
  accountId: string;
  wish: Wish;
  cap: number;
}

export interface Choice extends Claim {
  seats: number[] | Refusal;
}

/** 'choose-again': a seat that we chose for the fan had gone, on another instance. */
export type Outcome = Hold | Refusal | 'choose-again';

/** Judges a group's claims in order of arrival, each as if those before it were already stored. */
export function judgeClaims(
  showId: string,
  choices: Choice[],
  standing: Standing,
  expiresAt: Date,
): { outcomes: Outcome[]; winners: HoldRow[] } {
  const taken = new Set(standing.takenSeats.map(({ seat }) => seat));
  const byId = new Map(standing.holds.map((hold) => [hold.id, hold]));
  const live = standing.holds.filter((hold) => hold.showId === showId && ['open', 'attached'].includes(hold.status));
  const liveByAccount = new Map(live.map((hold) => [hold.accountId, hold]));
  const winners: HoldRow[] = [];

  const outcomes = choices.map(({ id, accountId, wish, cap, seats }): Outcome => {
    const first = byId.get(id);
    if (first) return first.showId === showId && first.wish === wish.fingerprint ? toHold(first) : keyReused();
    const open = liveByAccount.get(accountId);
    if (open) return holdOpen({ subjects: [open.id] });
    if ((standing.ticketsByAccount.get(accountId) ?? 0) + wish.size > cap) return capReached();
    if (seats instanceof Refusal) return seats;
    if (seats.some((seat) => taken.has(seat))) {
      const lost = wish.named.filter((seat) => taken.has(seat));
      return lost.length > 0 ? seatTaken({ seats: lost }) : 'choose-again';
    }

    const hold: HoldRow = {
      id,
      showId,
      accountId,
      wish: wish.fingerprint,
      seats,
      status: 'open',
      orderId: null,
      expiresAt,
    };
    for (const seat of seats) taken.add(seat);
    byId.set(id, hold);
    liveByAccount.set(accountId, hold);
    winners.push(hold);
    return toHold(hold);
  });
  return { outcomes, winners };
}
