import type { Message } from '@frontrow/contracts/messaging';
import { listDifferences } from '@frontrow/contracts/payment';
import { listQuarantinedSeats, releaseQuarantinedSeat } from '@frontrow/contracts/ticket';
import { Inbox } from '@frontrow/messaging';
import { NightlyPass } from '@frontrow/payment/nightly-pass/nightly-pass';
import { auditBox } from '../support/audit-box';
import { buy, Buyer } from '../support/buy';
import { eventually } from '../support/eventually';
import { createShowOnSale } from '../support/shows';
import { startTestBox, type TestBox } from '../support/test-box';

let box: TestBox;
let show;
let losing: string | undefined;
const lost = new Set<string>();

/** Loses the next message of one type for good: from the broker, and from the sweep. */
class ForgetfulInbox extends Inbox {
  override async receive(message: Message): Promise<void> {
    if (message.type === losing) {
      losing = undefined;
      lost.add(message.id);
    }
    if (!lost.has(message.id)) await super.receive(message);
  }
}

beforeAll(async () => {
  const forgetful = [{ provide: Inbox, useClass: ForgetfulInbox }];
  box = await startTestBox({ substitutes: { order: forgetful, ticket: forgetful } });
  ({ show } = await createShowOnSale(box));
  await eventually(() => buy(box, show, [0]));
});
afterAll(() => box.stop());

const runPass = () => box.service('payment').get(NightlyPass).run({ patienceMs: 200 });
const differences = async (status?) => (await box.admin.expect(listDifferences, { query: { status } })).items;

it('finds nothing after a sound purchase', async () => {
  expect(await runPass()).toMatchObject({ ordersChecked: 1, repaired: 0, remaining: 0 });
});

it.each([
  ['payment.captured', 'captured_but_unpaid', 2],
  ['order.paid', 'paid_without_tickets', 4],
])('gives a fan their ticket although %s was lost', async (type, kind, seat) => {
  const buyer = new Buyer(box, show);
  const order = await buyer.order(await buyer.hold({ seats: [seat] }));
  losing = type;
  await box.sandbox.pay(await buyer.paymentLink(order));
  await eventually(() => expect(losing).toBeUndefined());
  await runPass();
  expect(await buyer.tickets(await buyer.until(order, 'issued'))).toHaveLength(1);
  expect(await runPass()).toMatchObject({ remaining: 0 });
  const found = (await differences()).filter(({ orderId }) => orderId === order.id);
  expect(found).toMatchObject([{ kind, status: 'cleared', evidence: { repair: 'resent' } }]);
});

it('quarantines seats in doubt, and releases each to its real owner or to nobody', async () => {
  const corrupt = (status: string, seat: number) =>
    box
      .database('ticket')
      .run('UPDATE seat SET status = ?, holdId = NULL WHERE showId = ? AND seat = ?', [status, show.id, seat]);
  await corrupt('available', 0);
  await corrupt('sold', 9);
  expect(await runPass()).toMatchObject({ repaired: 2 });
  const finance = box.actors.staff('finance');
  expect((await finance.expect(listQuarantinedSeats)).items.map(({ place }) => place.seat)).toEqual([0, 9]);
  expect(await new Buyer(box, show).tryHold({ seats: [0] })).toMatchObject({ code: 'SEAT_TAKEN' });

  for (const seat of [0, 9]) await finance.expect(releaseQuarantinedSeat, { body: { showId: show.id, seat } });
  expect((await finance.expect(listQuarantinedSeats)).items).toEqual([]);
  expect(await new Buyer(box, show).tryHold({ seats: [0] })).toMatchObject({ code: 'SEAT_TAKEN' });
  await buy(box, show, [9]);
  expect(await auditBox(box)).toEqual([]);
});

it('leaves a ticket without payment to a person, once however often it runs', async () => {
  const { order } = await buy(box, show, [6]);
  await box.database('payment').run('DELETE FROM payment WHERE orderId = ?', [order.id]);
  await runPass();
  const open = await differences(['open']);
  expect(open).toMatchObject([{ kind: 'ticket_without_payment', orderId: order.id }]);
  expect(await runPass()).toMatchObject({ repaired: 0, remaining: 1 });
  expect(await differences(['open'])).toEqual(open);
});
