import type { CompBatch, CompPlan, ListedGuest, SeatedGuest } from '@frontrow/contracts/ticket';
import { maskPerson } from '@frontrow/contracts/user';
import type { Transaction } from '@frontrow/database';
import { Keyring } from '@frontrow/secrets';
import { Transitions } from '@frontrow/state-machine';
import { orderLifecycle } from '@frontrow/state-machine/lifecycles';
import { Injectable } from '@nestjs/common';
import { OrderLineRow, OrderRow } from '../orders/order-row';

/** The account of an order that nobody placed here. No fan has it. */
const BOX_OFFICE = '0'.repeat(24);
const ORDERS_AN_INSERT = 500;

/** Records tickets that `ticket` has issued, as an order for each guest. No money moves, so no event goes out. */
@Injectable()
export class CompOrders {
  constructor(
    private readonly transitions: Transitions,
    private readonly keyring: Keyring,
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

    for (let first = 0; first < plan.seated.length; first += ORDERS_AN_INSERT) {
      const seated = plan.seated.slice(first, first + ORDERS_AN_INSERT);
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

  private toLine(
    { lineId: id, orderId, place: { priceFen, ...place } }: SeatedGuest,
    guest: ListedGuest,
  ): OrderLineRow {
    const { name, documentType, documentNumber } = guest;
    const sealedPerson = this.keyring.seal(JSON.stringify({ name, documentType, documentNumber }));
    return { id, orderId, place, sealedPerson, attendee: maskPerson(guest), priceFen, discountFen: 0 };
  }
}
