import type { Sql } from '@frontrow/database';
import { ACCESSIBLE, hasFlag } from '@frontrow/seat-map';
import type { ShowCopy } from '../shows/show-copy';
import type { EntryRow } from './entry-row';
import type { KeptSeat } from './kept-seats';

const ENTRIES_AT_ONCE = 200;

/**
 * The first entries that these seats are enough for. A fan who has another hold in the show, or whose party would now
 * pass the cap, is passed over and keeps their place.
 */
export async function findNextInLine(sql: Sql, copy: ShowCopy, cap: number, kept: KeptSeat[]): Promise<EntryRow[]> {
  const tierIds = kept.flatMap(({ seat }) => offerableTier(copy, seat) ?? []);
  if (tierIds.length === 0) return [];
  const counts = [...new Set(tierIds)].map((tierId) => [tierId, tierIds.filter((each) => each === tierId).length]);
  return sql.rows<EntryRow>(
    `SELECT * FROM waiting_entry entry
     WHERE waitingShowId = ? AND (tierId IS NULL AND size <= ? ${'OR tierId = ? AND size <= ? '.repeat(counts.length)})
       AND NOT EXISTS (SELECT 1 FROM hold WHERE hold.accountId = entry.accountId AND hold.liveShowId = ?)
       AND size + (SELECT COUNT(*) FROM line WHERE line.accountId = entry.accountId AND line.liveShowId = ?) <= ?
     ORDER BY position LIMIT ?`,
    [copy.id, tierIds.length, ...counts.flat(), copy.id, copy.id, cap, ENTRIES_AT_ONCE],
  );
}

/** Of seats that made up no party: those that nobody waits for, and those that have waited long enough for company. */
export async function findUnwanted(sql: Sql, copy: ShowCopy, kept: KeptSeat[]): Promise<number[]> {
  const rows = await sql.rows<Pick<EntryRow, 'tierId'>>(
    'SELECT DISTINCT tierId FROM waiting_entry WHERE waitingShowId = ?',
    [copy.id],
  );
  const isAwaited = (tier: string | undefined): boolean =>
    tier !== undefined && rows.some(({ tierId }) => tierId === null || tierId === tier);
  const now = new Date();
  return kept.flatMap(({ seat, keepUntil }) => (keepUntil > now && isAwaited(offerableTier(copy, seat)) ? [] : seat));
}

/** Undefined for wheelchair and companion places, which are never given automatically. */
function offerableTier({ layout }: ShowCopy, seat: number): string | undefined {
  return hasFlag(layout, seat, ACCESSIBLE) ? undefined : layout.tiers[layout.seats.tier[seat] ?? -1]?.id;
}
