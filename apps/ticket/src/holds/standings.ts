import type { Sql } from '@frontrow/database';
import { Injectable } from '@nestjs/common';
import { TAKEN_SEATS, type TakenSeat } from '../seats/seats';
import type { HoldRow } from './hold-row';

/** What MySQL knows about the fans and the seats of one group. */
export interface Standing {
  /** The holds with a claim's id, and the live holds of the claims' accounts. */
  holds: HoldRow[];
  ticketsByAccount: Map<string, number>;
  takenSeats: TakenSeat[];
}

type Fact =
  | ({ kind: 'hold'; seats: string } & Omit<HoldRow, 'seats'>)
  | { kind: 'tickets'; accountId: string; number: number }
  | ({ kind: 'seat'; number: number } & Omit<TakenSeat, 'seat'>);

const HOLDS = `SELECT 'hold' AS kind, accountId, status, NULL AS number,
  id, showId, wish, CAST(seats AS CHAR) AS seats, orderId, expiresAt FROM hold`;
const NOT_A_HOLD = 'NULL, NULL, NULL, NULL, NULL, NULL';

// One statement is one trip and one snapshot, so a repeat that sees its own seats taken also sees the hold that took them.
const FACTS = [
  `${HOLDS} WHERE id IN (?)`,
  `${HOLDS} WHERE accountId IN (?) AND liveShowId = ?`,
  `SELECT 'tickets', accountId, NULL, COUNT(*), ${NOT_A_HOLD} FROM line
   WHERE accountId IN (?) AND liveShowId = ? GROUP BY accountId`,
  `SELECT 'seat', accountId, status, seat, ${NOT_A_HOLD} FROM (${TAKEN_SEATS}) AS taken`,
].join(' UNION ALL ');

@Injectable()
export class Standings {
  /** It locks nothing. If it goes stale, a guard or a unique key fails and the group is judged again. */
  async read(
    sql: Sql,
    showId: string,
    claims: { id: string; accountId: string }[],
    seats: number[],
  ): Promise<Standing> {
    const ofAccounts = [claims.map(({ accountId }) => accountId), showId];
    const params = [claims.map(({ id }) => id), ...ofAccounts, ...ofAccounts, showId, seats.length > 0 ? seats : null];
    const standing: Standing = { holds: [], ticketsByAccount: new Map(), takenSeats: [] };
    for (const fact of await sql.rows<Fact>(FACTS, params)) {
      if (fact.kind === 'hold') standing.holds.push({ ...fact, seats: JSON.parse(fact.seats) as number[] });
      else if (fact.kind === 'tickets') standing.ticketsByAccount.set(fact.accountId, fact.number);
      else standing.takenSeats.push({ seat: fact.number, ...fact });
    }
    return standing;
  }
}
