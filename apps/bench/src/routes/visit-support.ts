import { hoursFromNow } from '@frontrow/cli';
import { postponeShow } from '@frontrow/contracts/match';
import * as order from '@frontrow/contracts/order';
import * as ticket from '@frontrow/contracts/ticket';
import * as user from '@frontrow/contracts/user';
import { buy, newPerson } from '@frontrow/e2e/support/buy';
import { eventually } from '@frontrow/e2e/support/eventually';
import { createShowOnSale } from '@frontrow/e2e/support/shows';
import { signInFan } from '@frontrow/e2e/support/sign-in';
import type { Tour } from './tour';

/** Finds the tour's order and mends its first ticket, which each change replaces. */
export async function visitSupport(tour: Tour, freeSeat: number): Promise<void> {
  const { known } = tour;
  for (const text of [known.phone, known.orderId])
    await tour.visit(order.searchOrders, { body: { text: String(text) } });
  await tour.walk(order.revealOrder, ticket.resendTicket);
  known.ticketId = (await tour.visit(ticket.moveTicket, { body: { seat: freeSeat } }))?.ticketId;
  known.ticketId = (await tour.visit(ticket.correctAttendee, { body: user.withConsent(newPerson()) }))?.ticketId;
  await tour.visit(user.deleteAccount, { as: await signInFan(tour.arena) });
}

export async function visitTransfers(tour: Tour): Promise<void> {
  const { arena, fan } = tour;
  const { show } = await createShowOnSale(arena, { show: { realName: 'relaxed' } });
  const purchase = await buy(arena, show, [0, 1], fan);
  const params = { ticketId: purchase.tickets[0]?.id };
  for (const route of [ticket.offerTransfer, ticket.withdrawTransfer]) await tour.visit(route, { params });
  const transferId = (await tour.visit(ticket.offerTransfer, { params }))?.url.split(/[/#]/).at(-1);
  const as = await signInFan(arena);
  const attendee = await as.expect(user.addAttendee, { body: user.withConsent(newPerson()) });
  await tour.visit(ticket.readTransferOffer, { params: { transferId }, as });
  await tour.visit(ticket.acceptTransfer, { params: { transferId }, body: { attendeeId: attendee.id }, as });
  await tour.visit(order.reclaimDocument, {
    params: { orderId: purchase.order.id, lineId: purchase.order.lines[1]?.id },
  });

  const body = { doorsAt: hoursFromNow(72), freeRefundsUntil: hoursFromNow(48) };
  await tour.visit(postponeShow, { params: { showId: show.id }, body });
  const received = { params: { lineId: purchase.order.lines[0]?.id }, as };
  await eventually(async () => {
    const { until } = await tour.expect(order.readReceivedRefundOffer, received);
    if (!until) throw new Error('The postponement has not reached the order.');
  });
  for (const route of [order.readReceivedRefundOffer, order.refundReceived]) await tour.visit(route, received);
}
