import { randomInt } from 'node:crypto';
import type { Refusal } from '@frontrow/contracts';
import type { Show } from '@frontrow/contracts/match';
import { payOrder, placeOrder, readOrder, type Order } from '@frontrow/contracts/order';
import type { ChannelName } from '@frontrow/contracts/payment';
import { holdSeats, listTickets, PASS_HEADER, requestAdmission } from '@frontrow/contracts/ticket';
import type { Hold, HoldRequest, Ticket } from '@frontrow/contracts/ticket';
import { addAttendee, withConsent, type Person } from '@frontrow/contracts/user';
import { sampleResidentId } from '@frontrow/identity/sample';
import type { SandboxClient } from '@frontrow/sandbox';
import { unlessRefused, type Client } from '@frontrow/service';
import type { Actor, Actors } from './actors';
import { eventually } from './eventually';

/** A test box is one, and so is any installation whose keys are known. */
export interface Shop {
  actors: Actors;
  sandbox: SandboxClient;
}

export interface Purchase {
  buyer: Buyer;
  order: Order;
  /** In the order of the lines, as are the people. */
  tickets: Ticket[];
  people: Person[];
}

let documents = randomInt(900_000_000);

export function newPerson(): Person {
  return { name: '张三丰', documentType: 'resident_id', documentNumber: sampleResidentId(documents++) };
}

/** One fan at one show, a step at a time. Steps that can lose return their refusal. */
export class Buyer {
  private pass?: Promise<string>;

  constructor(
    private readonly shop: Shop,
    readonly show: Show,
    readonly fan: Actor = shop.actors.fan(),
  ) {}

  admission(): Promise<string> {
    const params = { saleId: this.show.sale?.id ?? '' };
    return (this.pass ??= this.fan.expect(requestAdmission, { params }).then(({ pass }) => pass));
  }

  async tryHold(body: HoldRequest, key?: string, via: Client = this.fan): Promise<Hold | Refusal> {
    const headers = { [PASS_HEADER]: await this.admission() };
    return via.call(holdSeats, { params: { showId: this.show.id }, body, key, headers });
  }

  async hold(body: HoldRequest): Promise<Hold> {
    return unlessRefused(holdSeats, await this.tryHold(body));
  }

  async tryOrder(hold: Hold, people: Person[] = hold.seats.map(newPerson), key?: string): Promise<Order | Refusal> {
    const lines = [];
    for (const [index, seat] of hold.seats.entries()) {
      lines.push({
        seat,
        attendeeId: (await this.fan.expect(addAttendee, { body: withConsent(people[index] as Person) })).id,
      });
    }
    return this.fan.call(placeOrder, { body: { holdId: hold.id, lines }, key });
  }

  async order(hold: Hold, people?: Person[]): Promise<Order> {
    return unlessRefused(placeOrder, await this.tryOrder(hold, people));
  }

  async paymentLink({ id: orderId }: Order, channel: ChannelName = 'alipay'): Promise<string> {
    const { url = '' } = await this.fan.expect(payOrder, {
      params: { orderId },
      body: { channel, browser: 'desktop' },
    });
    return url;
  }

  /** Waits until the order has this status, and returns it. */
  until({ id: orderId }: Order, status: Order['status']): Promise<Order> {
    return eventually(async () => {
      const order = await this.fan.expect(readOrder, { params: { orderId } });
      if (order.status !== status) throw new Error(`The order is ${order.status}, not ${status}.`);
      return order;
    });
  }

  async tickets({ lines }: Order): Promise<Ticket[]> {
    const { items } = await this.fan.expect(listTickets);
    return lines.flatMap((line) => items.find(({ lineId }) => lineId === line.id) ?? []);
  }

  /** The whole purchase, up to its tickets. */
  async buy(seats: HoldRequest, channel?: ChannelName): Promise<Purchase> {
    const hold = await this.hold(seats);
    const people = hold.seats.map(newPerson);
    const placed = await this.order(hold, people);
    if (placed.totalFen > 0) await this.shop.sandbox.pay(await this.paymentLink(placed, channel));
    const order = await this.until(placed, 'issued');
    const byLine = order.lines.map(({ place }) => people[hold.seats.indexOf(place.seat)] as Person);
    return { buyer: this, order, tickets: await this.tickets(order), people: byLine };
  }
}

export function buy(shop: Shop, show: Show, seats: number[], fan?: Actor): Promise<Purchase> {
  return new Buyer(shop, show, fan).buy({ seats });
}
