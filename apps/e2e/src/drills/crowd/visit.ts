import { randomUUID } from 'node:crypto';
import { Refusal } from '@frontrow/contracts';
import type { ShowSetup } from '@frontrow/contracts/match';
import { cancelOrder, payOrder, placeOrder, readOrder, refundOrder, type Order } from '@frontrow/contracts/order';
import {
  dropHold,
  holdSeats,
  listTickets,
  PASS_HEADER,
  requestAdmission,
  scanTicket,
} from '@frontrow/contracts/ticket';
import type { Hold, Ticket } from '@frontrow/contracts/ticket';
import { addAttendee, withConsent } from '@frontrow/contracts/user';
import { codeOf } from '../../gate/doors';
import { newPerson } from '../../support/buy';
import type { Violation } from '../runner/drill';
import type { DrillStage } from '../runner/drill-stage';
import type { Random } from '../runner/random';
import { Connection, type Witness } from './connection';

/** What one fan was told had succeeded. */
export interface Told {
  order?: Order;
  cancelled?: true;
  paymentId?: string;
  tickets?: Ticket[];
  admittedTicketId?: string;
  refundedLineId?: string;
}

/** One fan's time at a show: most buy, some walk away at each step, and some refund or go on to the gate. */
export class Visit {
  readonly told: Told = {};
  private readonly fan: Connection;

  constructor(
    private readonly stage: DrillStage,
    private readonly show: ShowSetup,
    private readonly random: Random,
    private readonly witness: Witness,
  ) {
    this.fan = new Connection(stage.actors.fan(), random.fork('network'), witness);
  }

  async run(seats: number[]): Promise<void> {
    const { fan, random, told } = this;
    const { pass } = await fan.expect(requestAdmission, { params: { saleId: this.show.saleId ?? '' } });
    const lines = [];
    for (const seat of seats) {
      lines.push({
        seat,
        attendeeId: (await fan.expect(addAttendee, { body: withConsent(newPerson()), key: randomUUID() })).id,
      });
    }

    const wish = { params: { showId: this.show.id }, body: { seats }, headers: { [PASS_HEADER]: pass } };
    const hold = await fan.write(holdSeats, wish, ({ id }) => id);
    if (hold instanceof Refusal) {
      // A new fan has no hold, unless a retry of this very request was taken for another.
      return hold.code === 'SEAT_TAKEN' ? undefined : this.report('once', `A new fan's hold met ${hold.code}`);
    }
    if (random.percent(2)) return;
    if (random.percent(2)) return void (await fan.call(dropHold, { params: { holdId: hold.id } }));

    const order = await fan.write(placeOrder, { body: { holdId: hold.id, lines } }, ({ id }) => id);
    if (order instanceof Refusal) return this.unlessLapsed(hold, order);
    told.order = order;
    if (random.percent(3)) return;
    if (random.percent(3)) return this.cancel(order);
    if (!(await this.pay(order))) return;

    const [ticket] = await this.collectTickets(order);
    if (ticket) await this.use(ticket);
  }

  private async cancel({ id: orderId }: Order): Promise<void> {
    const { status } = await this.fan.expect(cancelOrder, { params: { orderId } });
    if (status === 'cancelled') this.told.cancelled = true;
  }

  private async pay(order: Order): Promise<boolean> {
    const body = { channel: this.random.percent(50) ? 'alipay' : 'wechat', browser: 'desktop' } as const;
    const start = await this.fan.call(payOrder, { params: { orderId: order.id }, body, key: randomUUID() });
    if (start instanceof Refusal) {
      this.unlessLapsed(order, start);
      return false;
    }
    this.told.paymentId = start.paymentId;
    try {
      await this.stage.sandbox.pay(start.url ?? '');
      return true;
    } catch (error) {
      // The channels count in whole seconds.
      if (Date.now() + 1000 < Date.parse(order.expiresAt)) throw error;
      return false;
    }
  }

  /** None, if the order ends in a refund. The checker judges whether it should have. */
  private async collectTickets({ id: orderId, lines }: Order): Promise<Ticket[]> {
    for (let tries = 0; ; tries++) {
      await this.fan.pause(tries);
      const { status } = await this.fan.expect(readOrder, { params: { orderId } });
      if (status === 'unfulfilled') return [];
      if (status === 'issued') break;
    }
    const { items } = await this.fan.expect(listTickets);
    if (items.length !== lines.length) {
      this.report('told-is-true', `Issued order ${orderId} has ${lines.length} lines and ${items.length} tickets`);
    }
    return (this.told.tickets = items);
  }

  private async use(ticket: Ticket): Promise<void> {
    const { random, told } = this;
    if (random.percent(20)) {
      // A friend shows a copy of the code at another gate in the same moment.
      const verdicts = await Promise.all([this.scan(ticket, 'east'), this.scan(ticket, 'west')]);
      const isFair =
        verdicts.filter((verdict) => verdict === 'admitted').length === 1 || verdicts.includes('stale_code');
      if (!isFair) this.report('admits-once', `Two scans of ticket ${ticket.id} gave ${verdicts.join(' and ')}`);
    } else if (random.percent(10)) {
      // The fan wants both the money and the show, and tries the gate during the refund or after it.
      const refunding = this.refund(ticket);
      if (random.percent(50)) await refunding;
      await Promise.all([refunding, this.scan(ticket, 'east')]);
      if (told.refundedLineId && told.admittedTicketId) this.report('admits-once', `Void ticket ${ticket.id} got in`);
    }
  }

  private async refund({ orderId, lineId }: Ticket): Promise<void> {
    const wish = { params: { orderId }, body: { lineIds: [lineId], feeFen: 0 } };
    const order = await this.fan.write(refundOrder, wish, ({ refunds }) => String(refunds.map(({ id }) => id)));
    if (!(order instanceof Refusal)) this.told.refundedLineId = lineId;
    else if (order.code !== 'TICKET_USED') this.report('once', `The first refund of ${lineId} met ${order.code}`);
  }

  private async scan(ticket: Ticket, gate: string): Promise<string> {
    const scanner = new Connection(this.stage.actors.staff('gate'), this.random.fork(gate), this.witness);
    const shown = { params: { showId: this.show.id }, body: { code: codeOf(ticket) } };
    const result = await scanner.write(scanTicket, shown, ({ verdict }) => verdict);
    const verdict = result instanceof Refusal ? result.code : result.verdict;
    if (verdict === 'admitted') this.told.admittedTicketId = ticket.id;
    return verdict;
  }

  /** Until its deadline, a hold or an order is the fan's. */
  private unlessLapsed({ id, expiresAt }: Hold | Order, { code }: Refusal): void {
    if (Date.now() < Date.parse(expiresAt)) this.report('told-is-true', `${id} met ${code} before ${expiresAt}`);
  }

  private report(promise: Violation['promise'], detail: string): void {
    this.witness.violations.push({ promise, detail });
  }
}
