import type { Box } from '@frontrow/cli';
import type { Refusal } from '@frontrow/contracts';
import type { RefundStep, Show } from '@frontrow/contracts/match';
import { createCoupon, placeOrder, readOrder, readRefundOffer, refundOrder } from '@frontrow/contracts/order';
import type { Coupon, NewCoupon, Order } from '@frontrow/contracts/order';
import { scanTicket, type ScanResult } from '@frontrow/contracts/ticket';
import { addAttendee, withConsent, type Person } from '@frontrow/contracts/user';
import { PaymentChannels } from '@frontrow/payment/channels/payment-channels';
import { newId } from '@frontrow/secrets';
import { IssueTickets } from '@frontrow/ticket/lines/issue-tickets';
import { Buyer, newPerson, type Purchase, type Shop } from '../support/buy';
import { eventually } from '../support/eventually';
import { createShowOnSale, type ShowOptions } from '../support/shows';
import { startTestBox, type TestBox } from '../support/test-box';

export type Placed = Pick<Purchase, 'buyer' | 'order'>;

/** A box whose channels take refunds without their usual waits. */
export async function startBoxOffice(): Promise<TestBox> {
  const box = await startTestBox();
  await eventually(() => box.changeSettings({ minPaymentWindowMs: 0, purchaseWritesPerSecond: 1000 }));
  for (const { refundLimits } of box.service('payment').get(PaymentChannels).all) {
    Object.assign(refundLimits, { sameCaptureGapMs: 0, queryAfterMs: 500 });
  }
  await box.sandbox.setFaults({ refundLimits: false, refundDelayMs: 50 });
  return box;
}

export function feeOf(feePercent: number): RefundStep[] {
  return [{ from: 'payment', minutes: 600, feePercent }];
}

/** On sale with a flat fee, and known to `order`. */
export async function showWithFee(box: TestBox, feePercent: number, options: ShowOptions = {}): Promise<Show> {
  const terms = { refundLadder: feeOf(feePercent), admitBy: 'document', ...options.show } as const;
  const { show } = await createShowOnSale(box, { ...options, show: terms });
  await eventually(async () => {
    const sql = 'SELECT id FROM show_copy WHERE id = ? AND version >= ?';
    if (!(await box.database('order').row(sql, [show.id, show.version]))) throw new Error('No news of the show.');
  });
  return show;
}

export function addCoupon(box: TestBox, changes: Partial<NewCoupon> = {}): Promise<Coupon> {
  const limits = { maxUses: 100, maxPerAccount: 1, endsAt: null, paused: false };
  const body = { code: newId(), kind: 'fixed', value: 1000, showId: null, ...limits, ...changes } as const;
  return box.admin.expect(createCoupon, { body });
}

export async function orderWith(buyer: Buyer, seats: number[], couponCode?: string): Promise<Order | Refusal> {
  const { id: holdId } = await buyer.hold({ seats });
  const lines = [];
  for (const seat of seats)
    lines.push({ seat, attendeeId: (await buyer.fan.expect(addAttendee, { body: withConsent(newPerson()) })).id });
  return buyer.fan.call(placeOrder, { body: { holdId, lines, couponCode } });
}

/** An order that is paid and waits for its tickets until `resume`. */
export async function paidButNotIssued(
  box: Box & Shop,
  show: Show,
  seats: number[],
): Promise<Placed & { resume(): void }> {
  const buyer = new Buyer(box, show);
  const order = await buyer.order(await buyer.hold({ seats }));
  const issuing = box.service('ticket').get(IssueTickets);
  const { issue } = issuing;
  issuing.issue = () => Promise.reject(new Error('Stalled by the test'));
  await box.sandbox.pay(await buyer.paymentLink(order));
  await buyer.until(order, 'paid');
  return { buyer, order, resume: () => void (issuing.issue = issue) };
}

/** Reads the offer and confirms it, as the site does. `positions` are among the order's lines. */
export async function refund({ buyer, order }: Placed, positions: number[], key?: string): Promise<Order | Refusal> {
  const params = { orderId: order.id };
  const offer = await buyer.fan.expect(readRefundOffer, { params });
  const lines = offer.lines.filter((_, position) => positions.includes(position));
  const body = { lineIds: lines.map(({ id }) => id), feeFen: lines.reduce((sum, { feeFen }) => sum + feeFen, 0) };
  return buyer.fan.call(refundOrder, { params, body, key });
}

/** Waits until the channel has confirmed this many refunds, and returns their amounts. */
export function refundedFen({ buyer, order }: Placed, count: number): Promise<number[]> {
  return eventually(async () => {
    const { refunds } = await buyer.fan.expect(readOrder, { params: { orderId: order.id } });
    const made = refunds.filter(({ refundedAt }) => refundedAt);
    if (made.length !== count) throw new Error(`${made.length} refunds are made, not ${count}.`);
    return made.map(({ amountFen }) => amountFen);
  });
}

export async function scan(box: TestBox, show: Show, { documentNumber }: Person): Promise<ScanResult['verdict']> {
  const call = { params: { showId: show.id }, body: { documentNumber } };
  return (await box.actors.staff('gate').expect(scanTicket, call)).verdict;
}
