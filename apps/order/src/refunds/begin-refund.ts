import { invalidInput, keyReused, Refusal } from '@frontrow/contracts';
import {
  alreadyRefunded,
  attendeeRefunded,
  feeChanged,
  refundsClosed,
  ticketTransferred,
} from '@frontrow/contracts/order';
import type { FanRefund, LineOffer, StaffRefund } from '@frontrow/contracts/order';
import { Database, orRaceLost } from '@frontrow/database';
import { Injectable } from '@nestjs/common';
import { lockOrder } from '../orders/order-row';
import { LineRefundRow } from './line-refund-row';
import { RefundOffers, type Offer } from './refund-offers';

export type RefundWish = ({ reason: 'fan' | 'receiver' } & FanRefund) | ({ reason: 'staff' } & StaffRefund);

/** How long the job leaves a refund to the request that began it. */
const HEAD_START_MS = 3000;

const refusalFor = { refunded: alreadyRefunded, transferred: ticketTransferred, attendee_refunded: attendeeRefunded };

/** Fixes the amounts and claims the lines under the order's row lock, which is why one of two refunds wins. */
@Injectable()
export class BeginRefund {
  constructor(
    private readonly database: Database,
    private readonly offers: RefundOffers,
  ) {}

  run(id: string, orderId: string, wish: RefundWish): Promise<LineRefundRow | Refusal> {
    const wanted = new Set(wish.lineIds);
    return this.database.transaction(async (tx) => {
      const order = await lockOrder(tx, orderId);
      const first = await tx.manager.findOneBy(LineRefundRow, { id });
      if (first) {
        const isSame = first.shares.length === wanted.size && first.shares.every(({ lineId }) => wanted.has(lineId));
        return isSame ? first : keyReused();
      }
      const offer = await this.offers.make(tx, order, wish);
      if (offer instanceof Refusal) return offer;
      const lines = offer.lines.filter((line) => wanted.has(line.id));
      const refusal = refuseWish(wish, offer, lines);
      if (refusal) return refusal;

      const refund: LineRefundRow = {
        id,
        orderId,
        showId: order.showId,
        reason: wish.reason,
        shares: lines.map(({ id: lineId, refundFen, feeFen }) => ({ lineId, refundFen, feeFen })),
        note: wish.reason === 'staff' ? wish.note : null,
        expiresAt: new Date(Date.now() + HEAD_START_MS),
      };
      await tx.manager.insert(LineRefundRow, refund);
      if (offer.oncePerAttendee) {
        const rows = lines.map((line) => [offer.attendeeHashes.get(line.id), id]);
        await orRaceLost(tx.run('INSERT INTO refunded_attendee VALUES ?', [rows]));
      }
      return refund;
    });
  }
}

function refuseWish(wish: RefundWish, offer: Offer, lines: LineOffer[]): Refusal | undefined {
  if (lines.length !== wish.lineIds.length) {
    return invalidInput({ detail: 'A line is named twice, or is not in this order.' });
  }
  const obstacle = lines.find((line) => line.obstacle)?.obstacle;
  if (obstacle) {
    const subjects = lines.filter((line) => line.obstacle === obstacle).map(({ id }) => id);
    return refusalFor[obstacle]({ subjects });
  }
  if (wish.reason === 'staff') return undefined;
  if (offer.deadlines.length === 0) return refundsClosed();
  return lines.reduce((sum, { feeFen }) => sum + feeFen, 0) === wish.feeFen ? undefined : feeChanged();
}
