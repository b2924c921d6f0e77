import { randomBytes, randomInt } from 'node:crypto';
import { hoursFromNow } from '@frontrow/cli';
import type { ShowSetup } from '@frontrow/contracts/match';
import * as notify from '@frontrow/contracts/notify';
import * as order from '@frontrow/contracts/order';
import * as payment from '@frontrow/contracts/payment';
import * as ticket from '@frontrow/contracts/ticket';
import { addAttendee, withConsent } from '@frontrow/contracts/user';
import { guestList } from '@frontrow/e2e/box-office/guest-list';
import { Buyer, newPerson } from '@frontrow/e2e/support/buy';
import { eventually } from '@frontrow/e2e/support/eventually';
import { createShowOnSale } from '@frontrow/e2e/support/shows';
import type { Tour } from './tour';
import { visitSupport } from './visit-support';

/** What one tour buys and blocks. */
export const SEATS_A_TOUR = 10;

/** Buys seats in a show that is nearly sold out, from `firstSeat` on, and does all that can be done with them. */
export async function visitSales(tour: Tour, show: ShowSetup, firstSeat: number): Promise<void> {
  const seats = Array.from({ length: SEATS_A_TOUR }, (_, index) => firstSeat + index);
  await visitCheckout(tour, show, seats.slice(0, 3));
  await visitSupport(tour, firstSeat + 3);
  await visitGate(tour);
  await visitRefunds(tour);
  await visitComps(tour, seats.slice(4));
}

export async function visitWaitingList(tour: Tour): Promise<void> {
  const { show, layout } = await createShowOnSale(tour.arena);
  const params = { showId: show.id };
  const body = { name: 'Every seat', seats: [...layout.seats.x.keys()] };
  await eventually(() => tour.arena.admin.expect(ticket.blockSeats, { params, body }));
  for (const route of [ticket.joinWaitingList, ticket.readWaiting, ticket.leaveWaitingList])
    await tour.visit(route, { params });
}

async function visitCheckout(tour: Tour, show: ShowSetup, seats: number[]): Promise<void> {
  const { known, arena, fan } = tour;
  const headers = { [ticket.PASS_HEADER]: (await tour.visit(ticket.requestAdmission))?.pass ?? '' };
  const buyer = new Buyer(arena, show, fan);
  // Seats that were just given up may look taken for a moment.
  const holdAgain = async (): Promise<void> => void (known.holdId = (await eventually(() => buyer.hold({ seats }))).id);
  const lines = [];
  for (const seat of seats) {
    lines.push({ seat, attendeeId: (await fan.expect(addAttendee, { body: withConsent(newPerson()) })).id });
  }
  Object.assign(known, { lines, code: randomBytes(6).toString('hex'), priceFen: 10_000 });
  await tour.make('couponId', order.createCoupon);
  await tour.walk(order.tryCoupon, order.changeCoupon);
  await tour.make('holdId', ticket.holdSeats, { body: { seats }, headers });
  await tour.walk(ticket.listHolds, ticket.dropHold);
  await holdAgain();
  await tour.make('orderId', order.placeOrder);
  await tour.visit(order.cancelOrder);

  await holdAgain();
  const placed = await tour.visit(order.placeOrder);
  if (!placed) throw new Error('The order was refused.');
  known.orderId = placed.id;
  const trade = await arena.sandbox.pay((await tour.visit(order.payOrder))?.url ?? '', { notify: false });
  const callback = await arena.sandbox.callback(trade);
  const signed = { params: { channel: 'alipay' }, body: Buffer.from(callback.body), headers: callback.headers };
  await tour.visit(payment.takePaymentCallback, signed);
  known.ticketId = (await buyer.tickets(await buyer.until(placed, 'issued')))[0]?.id;
  known.lineIds = placed.lines.map(({ id }) => id);
}

async function visitGate(tour: Tour): Promise<void> {
  const { known } = tour;
  const ticketId = String(known.ticketId);
  const token = (await tour.visit(ticket.shareTicket))?.url.split(/[/#]/).at(-1);
  await tour.visit(ticket.readSharedTicket, { params: { token } });
  await tour.walk(ticket.revokeShare, ticket.shareAnyTicket, ticket.revokeAnyShare);
  const offer = await tour.visit(ticket.addDevice);
  await tour.visit(ticket.pairDevice, { body: { code: offer?.code } });
  await tour.visit(ticket.revokeDevice, { params: { deviceId: offer?.deviceId } });
  await tour.walk(ticket.overrideEntry, ticket.undoPassage);
  const scan = { key: ticketId, ticketId, verdict: 'admitted', method: 'code', at: hoursFromNow(0) } as const;
  await tour.visit(ticket.syncScans, { body: { scans: [scan] } });
}

async function visitRefunds(tour: Tour): Promise<void> {
  const { known } = tour;
  const [, own = '', byStaff = ''] = known.lineIds as string[];
  const fapiao = await tour.visit(order.requestFapiao, { body: { email: 'fan@example.com' } });
  known.fapiaoId = fapiao?.items[0]?.id;
  const numbers = `申请编号,发票号码\n${String(known.fapiaoId)},27312000${randomInt(1e11, 1e12)}`;
  await tour.visit(order.importFapiaoNumbers, { body: Buffer.from(numbers) });
  await tour.visit(order.refundOrder, { body: { lineIds: [own], feeFen: 0 } });
  await tour.visit(order.refundAnyOrder, { body: { lineIds: [byStaff], feePercent: 0 } });
  await tour.visit(order.reverseFapiao);
}

async function visitComps(tour: Tour, seats: number[]): Promise<void> {
  const { known } = tour;
  const [guest, body] = [newPerson(), guestList([newPerson(), newPerson()])];
  await tour.make('allotmentId', ticket.blockSeats, { body: { name: `From ${seats[0]}`, seats } });
  await tour.visit(order.previewGuestList, { body });
  await tour.visit(order.importGuestList, { body });
  await tour.visit(order.addComp, { body: { guest: { ...guest, phone: String(known.phone) } } });
  await tour.visit(ticket.scanTicket, { body: { documentNumber: guest.documentNumber } });
  const [newest, older] = (await tour.visit(ticket.findComps))?.items ?? [];
  await tour.visit(ticket.inviteGuest, { params: { lineId: newest?.lineId } });
  await tour.visit(ticket.printTickets, { body: { ticketIds: [String(known.ticketId)] } });
  await tour.visit(ticket.withdrawComp, { params: { lineId: older?.lineId } });
  known.releaseAt = hoursFromNow(1);
  await tour.visit(ticket.releaseSeats, { body: { releaseAt: String(known.releaseAt) } });
  await tour.visit(ticket.cancelWave);
  const notices = await tour.visit(notify.listNotices);
  await tour.visit(notify.markNoticesRead, { body: { upTo: notices?.items[0]?.id } });
}
