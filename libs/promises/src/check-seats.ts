import type { HoldFacts, SeatFacts, ShowFacts } from '@frontrow/contracts/ticket';
import { finding, type Finding } from './findings';

const HOLD_GRACE_MS = 5000;

/** Keeps one show's documents and accounts in memory, and nothing of any other show. */
export async function checkShow(show: ShowFacts, seats: AsyncIterable<SeatFacts>): Promise<Finding[]> {
  const showId = show.id;
  const found: Finding[] = [];
  if (show.seats !== show.capacity) found.push(finding('capacity_differs', { showId }));
  if (show.strayTickets > 0) found.push(finding('ticket_without_line', { showId }));

  const documents = new Set<string>();
  const seatsOfAccount = new Map<string, number>();
  let previous: SeatFacts | undefined;
  for await (const facts of seats) {
    const { seat, lineId, orderId, documentHash, accountId } = facts;
    const isRepeat = previous?.seat === seat;
    const isSameLine = isRepeat && previous?.lineId === lineId;
    previous = facts;
    const breach = isRepeat ? finding('seat_with_two_owners', { showId, seat }) : checkOwner(showId, facts);
    if (breach) found.push(breach);
    if (!lineId || !orderId || !documentHash || isSameLine) continue;

    if (documents.has(documentHash)) found.push(finding('document_used_twice', { showId, orderId, lineId }));
    documents.add(documentHash);
    if (!accountId) continue;
    const count = (seatsOfAccount.get(accountId) ?? 0) + 1;
    seatsOfAccount.set(accountId, count);
    if (count === show.highestCap + 1) found.push(finding('cap_passed', { showId, accountId }));
  }
  return found;
}

function checkOwner(showId: string, { seat, status, holdId, ticketId }: SeatFacts): Finding | undefined {
  // Its owner is known to be in doubt, and it is off sale until a person decides.
  if (status === 'quarantined') return undefined;
  if (holdId && ticketId) return finding('seat_with_two_owners', { showId, seat, holdId, ticketId });
  if (ticketId && status !== 'sold') return finding('ticket_without_seat', { showId, seat, ticketId });
  const isOwnerless = (status === 'sold' && !ticketId) || (status === 'held' && !holdId);
  return isOwnerless ? finding('seat_without_owner', { showId, seat }) : undefined;
}

export function checkHold({ id, showId, orderId, expiresAt, seats, heldSeats }: HoldFacts, nowMs: number): Finding[] {
  const ids = { showId, holdId: id, ...(orderId && { orderId }) };
  const held = new Set(heldSeats);
  const found = seats.filter((seat) => !held.has(seat)).map((seat) => finding('hold_without_seat', { ...ids, seat }));
  if (Date.parse(expiresAt) + HOLD_GRACE_MS < nowMs) found.push(finding('hold_overdue', ids));
  return found;
}
