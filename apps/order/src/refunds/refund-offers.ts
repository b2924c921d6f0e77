import type { Refusal } from '@frontrow/contracts';
import { orderNotPaid, type LineOffer, type RefundOffer } from '@frontrow/contracts/order';
import type { Sql } from '@frontrow/database';
import { documentIdentity } from '@frontrow/identity';
import { Keyring } from '@frontrow/secrets';
import { Injectable } from '@nestjs/common';
import { LinePeople } from '../orders/line-people';
import { OrderLineRow, type OrderRow } from '../orders/order-row';
import { toOrderLine } from '../orders/order-views';
import { readShowCopy, type ShowCopy } from '../shows/show-copy';
import { linesBeingRefunded } from './line-refund-row';
import { receiverRights, refundRights, type RefundRights } from './refund-terms';
import { shareOf } from './share-of';

export type Asker = { reason: 'fan' | 'receiver' } | { reason: 'staff'; feePercent?: number };

export interface Offer extends RefundOffer {
  /** By line, when a refund would count as its attendee's only one. */
  attendeeHashes: Map<string, string>;
}

const NO_RIGHTS: RefundRights = { deadlines: [], oncePerAttendee: false };

/** One calculation serves the screen and the refund itself, so the two cannot differ. */
@Injectable()
export class RefundOffers {
  constructor(
    private readonly keyring: Keyring,
    private readonly people: LinePeople,
  ) {}

  async make(sql: Sql, order: OrderRow, asker: Asker): Promise<Offer | Refusal> {
    const { id: orderId, paidAt, refundTerms } = order;
    if (!paidAt) return orderNotPaid();
    const copy = await readShowCopy(sql, order.showId);
    // A cancelled show gives everything back by itself.
    const isOpen = refundTerms && copy.show.status === 'published';
    let rights = NO_RIGHTS;
    if (isOpen && asker.reason === 'receiver') rights = receiverRights(refundTerms, copy.show, Date.now());
    else if (isOpen) rights = refundRights(refundTerms, paidAt, copy.show, Date.now());
    const { deadlines } = rights;
    const feePercent = (asker.reason === 'staff' ? asker.feePercent : undefined) ?? deadlines[0]?.feePercent ?? 0;
    const oncePerAttendee = asker.reason === 'fan' && rights.oncePerAttendee && deadlines.length > 0;

    const rows = await sql.manager.findBy(OrderLineRow, { orderId });
    const claimed = new Set(await linesBeingRefunded(sql, orderId));
    const attendeeHashes = new Map(oncePerAttendee ? rows.map((line) => [line.id, this.hash(copy, line)]) : []);
    const spent = await findSpent(sql, [...attendeeHashes.values()]);
    const obstacleTo = ({ id, voidedAt, receiverId }: OrderLineRow): LineOffer['obstacle'] => {
      if (voidedAt || claimed.has(id)) return 'refunded';
      if (asker.reason === 'fan' && receiverId) return 'transferred';
      return spent.includes(attendeeHashes.get(id) ?? '') ? 'attendee_refunded' : null;
    };
    const lines = rows.map((line): LineOffer => {
      const { refundFen, feeFen } = shareOf(order, line, feePercent);
      return { ...toOrderLine(line), refundFen, feeFen, obstacle: obstacleTo(line) };
    });
    lines.sort((a, b) => a.place.seat - b.place.seat);
    return { deadlines, feePercent, oncePerAttendee, lines, attendeeHashes };
  }

  private hash({ show, documentKeyId }: ShowCopy, line: OrderLineRow): string {
    const number = this.people.open(line)?.documentNumber ?? line.id;
    return this.keyring.hash('refund', `${show.id}\n${documentIdentity({ number })}`, documentKeyId);
  }
}

async function findSpent(sql: Sql, hashes: string[]): Promise<string[]> {
  if (hashes.length === 0) return [];
  const rows = await sql.rows<{ hash: string }>('SELECT hash FROM refunded_attendee WHERE hash IN (?)', [hashes]);
  return rows.map(({ hash }) => hash);
}
