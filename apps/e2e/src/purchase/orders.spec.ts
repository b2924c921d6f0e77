import { cancelOrder, listOrders, payOrder, placeOrder, readOrder } from '@frontrow/contracts/order';
import { attachHold, dropHold, listTickets, readTicket } from '@frontrow/contracts/ticket';
import { addAttendee, defaultSettings, removeAttendee, withConsent } from '@frontrow/contracts/user';
import { LapseOrders } from '@frontrow/order/expiry/lapse-orders';
import { derivedId, newId } from '@frontrow/secrets';
import { ShowCopies } from '@frontrow/ticket/shows/show-copies';
import { Buyer, newPerson } from '../support/buy';
import { eventually } from '../support/eventually';
import { createShowOnSale } from '../support/shows';
import { startTestBox } from '../support/test-box';
import { runOutOfTime } from './deadlines';
import { times } from './outcomes';

let box, show;

beforeAll(async () => {
  box = await startTestBox({ settings: { purchaseWritesPerSecond: 1000 } });
  await box.sandbox.setFaults({ refundDelayMs: 0 });
});
beforeEach(async () => void ({ show } = await createShowOnSale(box, { maxPerAccount: 4 })));
afterAll(() => box.stop());

const newBuyer = () => new Buyer(box, show);

async function pendingOrder(seats, people) {
  const buyer = newBuyer();
  return { buyer, order: await buyer.order(await buyer.hold({ seats }), people) };
}

async function events(type, { id }) {
  const rows = await box.database('order').rows('SELECT message FROM outbox WHERE message LIKE ?', [`%${id}%`]);
  return rows.filter(({ message }) => message.type === type);
}

function untilRefunded(buyer, { id: orderId }) {
  return eventually(async () => {
    const order = await buyer.fan.expect(readOrder, { params: { orderId } });
    expect(order.refunds).toEqual([expect.objectContaining({ refundedAt: expect.any(String) })]);
    return order;
  });
}

describe('ordering', () => {
  test("prices come from the server, and a paid order is the fan's tickets", async () => {
    const { order, tickets } = await newBuyer().buy({ seats: [0, 1] });
    const { priceFen } = show.prices.find(({ tierId }) => tierId === order.lines[0].place.tierId);
    expect(order).toMatchObject({ totalFen: 2 * priceFen, show: { title: show.title } });
    expect(tickets).toMatchObject([0, 1].map((seat) => ({ status: 'valid', place: { seat } })));
  });

  test('a double-tapped order is one order, whatever its keys', async () => {
    const buyer = newBuyer();
    const hold = await buyer.hold({ seats: [0] });
    const people = [newPerson()];
    const answers = await Promise.all(['a', 'a', 'b', undefined].map((key) => buyer.tryOrder(hold, people, key)));
    expect(answers).toEqual(times(4, () => answers[0]));
    expect((await buyer.fan.expect(listOrders)).items).toEqual([answers[0]]);
    expect((await buyer.tryOrder(hold)).code).toBe('HOLD_ORDERED');
  });

  test('a document has one ticket however it is typed, and gets it back when the order lapses', async () => {
    const person = { ...newPerson(), documentNumber: '11010519491231002X' };
    const retyped = { ...person, documentNumber: '１１０１０５１９４９１２３１００２x' };
    const first = await pendingOrder([0], [person]);
    const second = newBuyer();
    const hold = await second.hold({ seats: [1] });
    expect((await second.tryOrder(hold, [retyped])).problem).toMatchObject({ code: 'DOCUMENT_TAKEN', seats: [1] });

    await first.buyer.fan.expect(cancelOrder, { params: { orderId: first.order.id } });
    await eventually(() => second.order(hold, [retyped]));
  });

  test('the cap counts earlier purchases', async () => {
    const { buyer } = await newBuyer().buy({ seats: [0, 1, 2] });
    expect((await buyer.tryHold({ seats: [3, 4] })).code).toBe('CAP_REACHED');
    await buyer.buy({ seats: [3] });
  });

  test("one fan cannot reach another's order, ticket, hold or attendee", async () => {
    const { buyer, order, tickets } = await newBuyer().buy({ seats: [0] });
    const { id: attendeeId } = await buyer.fan.expect(addAttendee, { body: withConsent(newPerson()) });
    const theirHold = await buyer.hold({ seats: [1] });
    const stranger = newBuyer();
    const hold = await stranger.hold({ seats: [2] });
    const params = { orderId: order.id };
    const answers = [
      await stranger.fan.call(readOrder, { params }),
      await stranger.fan.call(cancelOrder, { params }),
      await stranger.fan.call(payOrder, { params, body: { channel: 'alipay', browser: 'phone' } }),
      await stranger.fan.call(readTicket, { params: { ticketId: tickets[0].id } }),
      await stranger.fan.call(removeAttendee, { params: { attendeeId } }),
      await stranger.fan.call(placeOrder, { body: { holdId: hold.id, lines: [{ seat: 2, attendeeId }] } }),
      await stranger.tryOrder(theirHold),
    ];
    expect(answers.map(({ code }) => code)).toEqual(times(7, () => 'NOT_FOUND'));
    expect((await stranger.fan.expect(listTickets)).items).toEqual([]);
  });
});

describe('paying', () => {
  test('a callback repeated 20 times at once pays once', async () => {
    const { buyer, order } = await pendingOrder([0, 1]);
    const trade = await box.sandbox.pay(await buyer.paymentLink(order), { notify: false });
    const answers = await box.sandbox.sendCallback(trade, 20);
    expect(answers).toMatchObject(times(20, () => ({ acknowledged: true })));
    expect((await buyer.until(order, 'issued')).refunds).toEqual([]);
    expect(await events('order.paid', order)).toHaveLength(1);
    expect((await buyer.fan.expect(listTickets)).items).toHaveLength(2);
  });

  test('a second capture is refunded and touches no ticket', async () => {
    const { buyer, order } = await pendingOrder([0]);
    const links = [await buyer.paymentLink(order), await buyer.paymentLink(order)];
    const trades = await Promise.all(links.map((link) => box.sandbox.pay(link, { notify: false })));
    await Promise.all(trades.map((trade) => box.sandbox.sendCallback(trade)));
    expect((await untilRefunded(buyer, order)).refunds).toMatchObject([
      { reason: 'duplicate_payment', amountFen: order.totalFen },
    ]);
    await buyer.until(order, 'issued');
    expect(await buyer.tickets(order)).toMatchObject([{ status: 'valid' }]);
  });
});

describe('a payment that races expiry', () => {
  test('made first, with its callback lost, keeps the seats', async () => {
    const { buyer, order } = await pendingOrder([0]);
    await box.sandbox.pay(await buyer.paymentLink(order), { notify: false });
    await runOutOfTime(box, order);
    await buyer.until(order, 'issued');
    expect(await events('order.lapsed', order)).toEqual([]);
  });

  async function lapsedWithLink(people) {
    const { buyer, order } = await pendingOrder([0], people);
    const link = await buyer.paymentLink(order);
    await runOutOfTime(box, order);
    await buyer.until(order, 'expired');
    return { buyer, order, payLate: () => box.sandbox.pay(link, { late: true }) };
  }

  test('made second, revives the order while its seats are free', async () => {
    const { buyer, order, payLate } = await lapsedWithLink();
    await payLate();
    await buyer.until(order, 'issued');
    expect(await buyer.tickets(order)).toMatchObject([{ place: { seat: 0 } }]);
    expect((await newBuyer().tryHold({ seats: [0] })).code).toBe('SEAT_TAKEN');
  });

  test('made second, is refunded once the show has ended', async () => {
    const { buyer, order, payLate } = await lapsedWithLink();
    const sql = "UPDATE show_copy SET snapshot = JSON_SET(snapshot, '$.endsAt', ?) WHERE id = ?";
    await box.database('ticket').run(sql, [new Date().toISOString(), show.id]);
    box.service('ticket').get(ShowCopies).forget(show.id);
    await payLate();
    const refunds = [{ reason: 'not_issued', amountFen: order.totalFen }];
    expect(await untilRefunded(buyer, order)).toMatchObject({ status: 'unfulfilled', refunds });
  });

  test.each([
    ['seat', 0, () => [newPerson()]],
    ['document', 1, (people) => people],
  ])('made second, is refunded once its %s has gone to someone else', async (_, seat, rivals) => {
    const people = [newPerson()];
    const { buyer, order, payLate } = await lapsedWithLink(people);
    const rival = newBuyer();
    const hold = await eventually(() => rival.hold({ seats: [seat] }));
    const rivalOrder = await eventually(() => rival.order(hold, rivals(people)));
    await payLate();
    const refunds = [{ reason: 'not_issued', amountFen: order.totalFen }];
    expect(await untilRefunded(buyer, order)).toMatchObject({ status: 'unfulfilled', refunds });
    expect(await buyer.tickets(order)).toEqual([]);

    await box.sandbox.pay(await rival.paymentLink(rivalOrder));
    await rival.until(rivalOrder, 'issued');
  });
});

describe('expiry', () => {
  test('two sweepers end each order once', async () => {
    const pending = await Promise.all(times(12, (seat) => pendingOrder([seat])));
    await box.database('order').run('UPDATE orders SET expiresAt = ? WHERE showId = ?', [new Date(), show.id]);
    const sweeper = box.service('order').get(LapseOrders);
    await Promise.all([sweeper.expireUntried(), sweeper.expireUntried()]);
    for (const [seat, { order }] of pending.entries()) {
      expect(await events('order.lapsed', order)).toHaveLength(1);
      await eventually(() => newBuyer().hold({ seats: [seat] }));
    }
  });

  test('a hold whose order was never stored ends, and that order can then never be', async () => {
    const buyer = newBuyer();
    const hold = await buyer.hold({ seats: [0] });
    const orderId = derivedId('order', buyer.fan.id, hold.id);
    await box.changeSettings({ orderTtlMs: 1000 });
    const body = { orderId, accountId: buyer.fan.id, lines: [{ id: newId(), seat: 0, person: newPerson() }] };
    await box.actors.service(box.service('ticket').url).expect(attachHold, { params: { holdId: hold.id }, body });
    await box.changeSettings({ orderTtlMs: defaultSettings.orderTtlMs });

    await eventually(() => newBuyer().hold({ seats: [0] }));
    expect((await buyer.tryOrder(hold)).code).toBe('HOLD_ENDED');
  });

  test('only the order can end a hold that it has', async () => {
    const buyer = newBuyer();
    const hold = await buyer.hold({ seats: [0] });
    const order = await buyer.order(hold);
    const refusal = await buyer.fan.call(dropHold, { params: { holdId: hold.id } });
    expect(refusal.problem).toMatchObject({ code: 'HOLD_ORDERED', subjects: [order.id] });
  });
});
