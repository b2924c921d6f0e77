import type { FactsQuery, Page } from '@frontrow/contracts';
import type { IssueFacts, LineFacts, TicketFacts } from '@frontrow/contracts/ticket';
import { pageByIds, rowsBy, type Sql } from '@frontrow/database';

interface Row extends Omit<TicketFacts, 'id'>, Omit<IssueFacts, 'lines'> {
  ticketId: string | null;
  lineId: string;
  lineSeat: number;
  status: string;
}

// One statement, so that a line and its tickets are of the same moment.
const SELECT = `SELECT line.orderId, line.showId, line.id AS lineId, line.seat AS lineSeat, line.status,
    ticket.id AS ticketId, ticket.seat, ticket.isLive IS NOT NULL AS live,
    (SELECT COUNT(*) FROM scan WHERE ticketId = ticket.id AND outcome = 'admitted'
      AND NOT offline AND method <> 'supervisor') AS entries,
    (SELECT COUNT(*) FROM scan WHERE ticketId = ticket.id AND outcome IN ('exited', 'undone')) AS exits
  FROM line LEFT JOIN ticket ON ticket.lineId = line.id WHERE line.orderId IN (?)`;

export function readIssueFacts(sql: Sql, query: FactsQuery): Promise<Page<IssueFacts>> {
  return pageByIds(sql, { table: 'line', column: 'orderId' }, query, async (orderIds) => {
    const rowsOf = rowsBy(await sql.rows<Row>(SELECT, [orderIds]), 'orderId');
    return orderIds.flatMap((orderId) => {
      const rows = rowsOf(orderId);
      return rows[0] ? { orderId, showId: rows[0].showId, lines: toLines(rows) } : [];
    });
  });
}

function toLines(rows: Row[]): LineFacts[] {
  const lines = new Map<string, LineFacts>();
  for (const { lineId, lineSeat, status, ticketId, seat, live, entries, exits } of rows) {
    const line = lines.get(lineId) ?? { id: lineId, status, seat: lineSeat, tickets: [] };
    if (ticketId) line.tickets.push({ id: ticketId, seat, live, entries, exits });
    lines.set(lineId, line);
  }
  return [...lines.values()];
}
