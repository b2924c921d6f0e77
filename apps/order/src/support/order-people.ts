import type { OrderBuyer, RevealedOrder } from '@frontrow/contracts/order';
import { readContacts, type Contact } from '@frontrow/contracts/user';
import { Database } from '@frontrow/database';
import { maskPhone } from '@frontrow/identity';
import { Peers } from '@frontrow/service';
import { Injectable } from '@nestjs/common';
import { LinePeople } from '../orders/line-people';
import { OrderLineRow, type OrderRow } from '../orders/order-row';

@Injectable()
export class OrderPeople {
  constructor(
    private readonly database: Database,
    private readonly people: LinePeople,
    private readonly peers: Peers,
  ) {}

  async buyer(order: OrderRow): Promise<OrderBuyer> {
    const contact = await this.contact(order);
    return { hasAccount: contact !== undefined, maskedPhone: contact?.phone ? maskPhone(contact.phone) : null };
  }

  async reveal(order: OrderRow): Promise<RevealedOrder> {
    const lines = await this.database.manager.findBy(OrderLineRow, { orderId: order.id });
    const people = lines.flatMap((line) => {
      const person = this.people.open(line);
      return person ? { lineId: line.id, ...person } : [];
    });
    return { phone: (await this.contact(order))?.phone ?? null, people };
  }

  private async contact({ accountId }: OrderRow): Promise<Contact | undefined> {
    if (!accountId) return undefined;
    return (await this.peers.expect(readContacts, { body: { accountIds: [accountId] } })).items[0];
  }
}
