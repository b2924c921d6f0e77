import type { CompBatch, CompPlan, LinesVoided, ListedGuest, SeatedGuest } from '@frontrow/contracts/ticket';
import { inBatches, type Transaction } from '@frontrow/database';
import { Transitions } from '@frontrow/state-machine';
import { orderLifecycle } from '@frontrow/state-machine/lifecycles';
import { Injectable } from '@nestjs/common';
import { LinePeople } from '../orders/line-people';
import { lockOrder, OrderLineRow, OrderRow } from '../orders/order-row';
import { RefundRequests } from '../refunds/refund-requests';

/** The account of an order that nobody placed here. No fan has it. */
const BOX_OFFICE = '0'.repeat(24);

/** Records tickets that `ticket` has issued, as an order for each guest. No money moves, so no event goes out. */
@Injectable()
export class CompOrders {
  constructor(
    private readonly transitions: Transitions,
    private readonly people: LinePeople,
    private readonly refunds: RefundRequests,
  ) {}

  async store(tx: Transaction, batchId: string, { showId, source, guests }: CompBatch, plan: CompPlan): Promise<void> {
    const now = new Date();
    const guestAt = new Map(guests.map((guest) => [guest.row, guest]));
    const toOrder = ({ orderId: id, place }: SeatedGuest): OrderRow => ({
      id,
      accountId: BOX_OFFICE,
      showId,
      holdId: batchId,
      source,
      status: 'pending',
      requestKey: id,
      fingerprint: batchId,
      heading: plan.show,
      totalFen: place.priceFen,
      paymentStarted: false,
      paymentId: null,
      createdAt: now,
      expiresAt: now,
      paidAt: now,
    });

    for (const seated of inBatches(plan.seated)) {
      await tx.manager.insert(OrderRow, seated.map(toOrder));
      await tx.manager.insert(
        OrderLineRow,
        seated.map((each) => this.toLine(each, guestAt.get(each.row) as ListedGuest)),
      );
      const change = { where: { id: seated.map(({ orderId }) => orderId) }, expect: seated.length };
      await this.transitions.apply(tx, orderLifecycle, 'pay', change);
      await this.transitions.apply(tx, orderLifecycle, 'issue', change);
    }
  }

  /** A withdrawal begins in `ticket`. A fan's line is left to the refund that voided it. */
  async followVoiding(tx: Transaction, { lines }: LinesVoided): Promise<void> {
    const orderIds = [...new Set(lines.map(({ orderId }) => orderId))].sort();
    const orders = await tx.rows<OrderRow>('SELECT id, source FROM orders WHERE id IN (?) ORDER BY id', [orderIds]);
    if (orders.length < orderIds.length) throw new Error('A voided line belongs to a batch that is not stored yet.');
    for (const { id } of orders.filter(({ source }) => source !== 'site')) {
      const shares = lines
        .filter(({ orderId }) => orderId === id)
        .map(({ lineId }) => ({ lineId, refundFen: 0, feeFen: 0 }));
      await this.refunds.refundLines(tx, await lockOrder(tx, id), 'staff', shares);
    }
  }

  private toLine(
    { lineId: id, orderId, place: { priceFen, ...place } }: SeatedGuest,
    guest: ListedGuest,
  ): OrderLineRow {
    const { name, documentType, documentNumber } = guest;
    return {
      id,
      orderId,
      place,
      ...this.people.protect({ name, documentType, documentNumber }),
      priceFen,
      discountFen: 0,
    };
  }
}
