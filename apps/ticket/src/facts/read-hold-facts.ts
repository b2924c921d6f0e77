import type { FactsQuery, Page } from '@frontrow/contracts';
import type { HoldFacts } from '@frontrow/contracts/ticket';
import { pageByIds, rowsBy, type Sql } from '@frontrow/database';
import type { HoldRow } from '../holds/hold-row';

const LIVE = "status IN ('open', 'attached')";

export function readHoldFacts(sql: Sql, query: FactsQuery): Promise<Page<HoldFacts>> {
  return pageByIds(sql, { table: 'hold', column: 'id', where: LIVE }, query, async (ids) => {
    const holds = await sql.rows<HoldRow>(`SELECT * FROM hold WHERE id IN (?) AND ${LIVE} ORDER BY id`, [ids]);
    const holdsOf = rowsBy(holds, 'showId');
    const facts: HoldFacts[] = [];
    for (const showId of new Set(holds.map((hold) => hold.showId))) {
      const held = await sql.rows<{ seat: number; holdId: string }>(
        "SELECT seat, holdId FROM seat WHERE showId = ? AND seat IN (?) AND status = 'held'",
        [showId, holdsOf(showId).flatMap(({ seats }) => seats)],
      );
      const heldBy = rowsBy(held, 'holdId');
      for (const hold of holdsOf(showId)) {
        const heldSeats = heldBy(hold.id).map(({ seat }) => seat);
        facts.push({ heldSeats, ...hold, expiresAt: hold.expiresAt.toISOString() });
      }
    }
    return facts;
  });
}
