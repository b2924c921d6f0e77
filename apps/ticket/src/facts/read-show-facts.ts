import { readPage, type FactsQuery, type Page, type PageQuery } from '@frontrow/contracts';
import type { SeatFacts, ShowFacts } from '@frontrow/contracts/ticket';
import { pageByIds, type Sql } from '@frontrow/database';
import { countSeats } from '@frontrow/seat-map';
import type { Layouts } from '../shows/layouts';

const SELECT_SHOW = `SELECT id, layoutHash, highestCap,
    JSON_UNQUOTE(JSON_EXTRACT(snapshot, '$.status')) = 'cancelled' AS cancelled,
    (SELECT COUNT(*) FROM seat WHERE showId = ? AND status <> 'removed') AS seats,
    (SELECT COUNT(*) FROM ticket LEFT JOIN line ON line.id = ticket.lineId
      WHERE ticket.showId = ? AND isLive AND line.id IS NULL) AS strayTickets
  FROM show_copy WHERE id = ?`;

// One statement, so that a seat and its owners are of the same moment.
// Left to itself, the optimiser joins the live holds by status, and then sorts the whole show for every page.
const SELECT_SEATS = `SELECT seat.seat, seat.status, hold.id AS holdId, ticket.id AS ticketId,
    line.id AS lineId, line.orderId, line.documentHash, IF(line.slot IS NULL, NULL, line.accountId) AS accountId
  FROM seat
    LEFT JOIN hold FORCE INDEX (PRIMARY) ON hold.id = seat.holdId AND hold.status IN ('open', 'attached')
    LEFT JOIN line ON line.liveShowId = ? AND line.seat = seat.seat
    LEFT JOIN ticket ON ticket.lineId = line.id AND ticket.isLive = 1
  WHERE seat.showId = ? AND seat.seat > ? AND (seat.status IN ('held', 'sold') OR line.id IS NOT NULL)
  ORDER BY seat.seat LIMIT ?`;

export function readShowFacts(sql: Sql, layouts: Layouts, query: FactsQuery): Promise<Page<ShowFacts>> {
  return pageByIds(sql, { table: 'show_copy', column: 'id' }, query, async (ids) => {
    const facts: ShowFacts[] = [];
    for (const id of ids) {
      const show = await sql.row<Omit<ShowFacts, 'capacity'> & { layoutHash: string }>(SELECT_SHOW, [id, id, id]);
      if (show) facts.push({ ...show, capacity: countSeats(await layouts.get(show.layoutHash)) });
    }
    return facts;
  });
}

export function readSeatFacts(sql: Sql, showId: string, query: PageQuery): Promise<Page<SeatFacts>> {
  const read = (take: number): Promise<SeatFacts[]> =>
    sql.rows(SELECT_SEATS, [showId, showId, Number(query.after ?? -1), take]);
  return readPage(query, read, ({ seat }) => String(seat));
}
