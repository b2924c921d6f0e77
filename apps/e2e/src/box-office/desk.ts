import type { Refusal, ReplyOf, Route } from '@frontrow/contracts';
import { checkShows, type ShowSetup } from '@frontrow/contracts/match';
import { addComp, importGuestList, previewGuestList } from '@frontrow/contracts/order';
import * as ticket from '@frontrow/contracts/ticket';
import { unlessRefused, type RouteInput } from '@frontrow/service';
import { times } from '../purchase/outcomes';
import { Buyer, newPerson } from '../support/buy';
import { eventually } from '../support/eventually';
import type { TestBox } from '../support/test-box';
import { guestList, type GuestRow } from './guest-list';

type Terms = Partial<ticket.CompTerms>;

export function range(first: number, count: number): number[] {
  return times(count, (index) => first + index);
}

function termsOf({ id }: ticket.Allotment, more?: Terms): ticket.CompTerms {
  return { allotmentId: id, source: 'comp', ...more };
}

/** An operator at one show. */
export class Desk {
  readonly show: ShowSetup;

  constructor(
    private readonly box: TestBox,
    { show }: { show: ShowSetup },
  ) {
    this.show = show;
  }

  call<R extends Route>(
    route: R,
    input: Omit<RouteInput<R>, 'params'> & { params?: object } = {},
  ): Promise<ReplyOf<R> | Refusal> {
    return this.box.admin.call(route, { ...input, params: { showId: this.show.id, ...input.params } as never });
  }

  block(name: string, seats: number[], quantity?: number): Promise<unknown> {
    const input = { params: { showId: this.show.id }, body: { name, seats, quantity } };
    return eventually(() => this.box.admin.expect(ticket.blockSeats, input));
  }

  release({ id }: ticket.Allotment, body: ticket.Release): Promise<unknown> {
    return this.call(ticket.releaseSeats, { params: { allotmentId: id }, body });
  }

  async allotments(): Promise<ticket.Allotment[]> {
    return unlessRefused(ticket.listAllotments, await this.call(ticket.listAllotments)).items;
  }

  preview(allotment: ticket.Allotment, rows: GuestRow[]): Promise<unknown> {
    return this.call(previewGuestList, { query: termsOf(allotment), body: guestList(rows) });
  }

  import(allotment: ticket.Allotment, rows: GuestRow[], more?: Terms, key?: string): Promise<unknown> {
    return this.call(importGuestList, { query: termsOf(allotment, more), body: guestList(rows), key });
  }

  add(allotment: ticket.Allotment, guest: ticket.Guest = newPerson(), more?: Terms): Promise<unknown> {
    return this.call(addComp, { body: { ...termsOf(allotment, more), guest } });
  }

  async comps(body: ticket.CompSearch = {}): Promise<ticket.Comp[]> {
    return unlessRefused(ticket.findComps, await this.call(ticket.findComps, { body })).items;
  }

  orders(): Promise<unknown[]> {
    const sql = 'SELECT source, status, totalFen FROM orders WHERE showId = ?';
    return this.box.database('order').rows(sql, [this.show.id]);
  }

  async findings(): Promise<string[]> {
    const { shows } = await this.box.admin.expect(checkShows, { query: { showIds: [this.show.id] } });
    return shows.flatMap(({ findings }) => findings.map(({ code }) => code));
  }

  hold(seats: number[]): Promise<unknown> {
    return new Buyer(this.box, this.show).tryHold({ seats });
  }
}
