import { hoursFromNow } from '@frontrow/cli';
import { postponeShow } from '@frontrow/contracts/match';
import * as orders from '@frontrow/contracts/order';
import { readOrderMoney } from '@frontrow/contracts/payment';
import * as tickets from '@frontrow/contracts/ticket';
import { searchAuditLog, withConsent } from '@frontrow/contracts/user';
import { Outage } from '@frontrow/database';
import { LinePeople } from '@frontrow/order/orders/line-people';
import { addMasterKey, Keyring } from '@frontrow/secrets';
import { Peers } from '@frontrow/service';
import { readTable } from '@frontrow/sheets';
import { Limits } from '@frontrow/ticket/lines/limits';
import { codeOf } from '../gate/doors';
import { kindsTold } from '../notices/news';
import { refund, refundedFen, showWithFee, startBoxOffice } from '../refunds/box-office';
import { auditBox } from '../support/audit-box';
import { buy, Buyer, newPerson } from '../support/buy';
import { eventually } from '../support/eventually';
import { signInFan } from '../support/sign-in';
import { accept, findOrders, offer, ticketOf } from './desk';

let box, show, support;
beforeAll(async () => {
  box = await startBoxOffice();
  show = await showWithFee(box, 10, { maxPerAccount: 2, show: { admitBy: 'code', realName: 'relaxed' } });
  support = box.actors.staff('support');
});
afterEach(() => jest.restoreAllMocks());
afterAll(() => box.stop());

const story = ({ id: orderId }) => support.expect(orders.readOrderStory, { params: { orderId } });
const move = ({ id: ticketId }, seat, key?) =>
  support.call(tickets.moveTicket, { params: { ticketId }, body: { seat }, key });
const correct = ({ id: ticketId }, person) =>
  support.call(tickets.correctAttendee, { params: { ticketId }, body: withConsent(person) });
const scan = async (ticket, showId = show.id) =>
  (await box.admin.expect(tickets.scanTicket, { params: { showId }, body: { code: codeOf(ticket) } })).verdict;
const told = (fan, kind) => eventually(async () => expect(await kindsTold(fan)).toContain(kind));
const outcomes = (answers) => answers.map(({ code }) => code ?? 'done').sort();
const unmaskings = async (subjectId) =>
  (await box.admin.expect(searchAuditLog, { query: { subjectId, kind: 'unmasking' } })).items;

/** Makes one of `order`'s calls fail, as when the other app is down. */
function cutOff(route) {
  const peers = box.service('order').get(Peers);
  const call = peers.call.bind(peers);
  return jest
    .spyOn(peers, 'call')
    .mockImplementation((asked, input) => (asked === route ? Promise.reject(new Outage('Away')) : call(asked, input)));
}

describe('support', () => {
  it('finds an order by number, phone or document as people type them, lapsed ones too', async () => {
    const fan = await signInFan(box);
    const buyer = new Buyer(box, show, fan);
    const lapsed = await buyer.order(await buyer.hold({ seats: [0] }));
    await fan.expect(orders.cancelOrder, { params: { orderId: lapsed.id } });
    const { order, people } = await eventually(() => buyer.buy({ seats: [1, 2] }));

    expect(await findOrders(support, ` ${lapsed.id.toUpperCase()} `)).toMatchObject([{ status: 'cancelled' }]);
    expect(await findOrders(support, `+86 ${fan.phone}`)).toMatchObject([{ id: order.id }, { id: lapsed.id }]);
    const spaced = people[1].documentNumber.toLowerCase().replace(/.{6}/g, '$& ');
    expect(await findOrders(support, spaced)).toMatchObject([{ id: order.id, matchedLineIds: [order.lines[1].id] }]);
    expect(await findOrders(support, "' OR 1=1 --")).toEqual([]);

    const body = { text: fan.phone, limit: 1, after: order.id };
    expect(await support.expect(orders.searchOrders, { body })).toMatchObject({
      items: [{ id: lapsed.id }],
      next: null,
    });
  });

  it('still finds a document that was hashed before the keys were rotated', () => {
    const [person, { masterKeys }] = [newPerson(), box.installation];
    const { documentHash } = new LinePeople(new Keyring(masterKeys)).protect(person);
    const rotated = new LinePeople(new Keyring(addMasterKey(masterKeys)));
    expect(rotated.protect(person).documentHash).not.toBe(documentHash);
    expect(rotated.hashesOf(person.documentNumber)).toContain(documentHash);
  });

  it('tells a masked story, also while an app is away, and reveals people on the record', async () => {
    const fan = await signInFan(box);
    const { order, people, tickets: issued } = await buy(box, show, [3], fan);
    await support.expect(tickets.resendTicket, { params: { ticketId: issued[0].id } });
    await told(fan, 'ticket_resent');
    await scan(issued[0]);

    const whole = await story(order);
    const kinds = whole.moments.map(({ kind }) => kind);
    expect([...new Set(kinds)]).toEqual(['placed', 'payment_started', 'captured', 'issued', 'told', 'scanned']);
    expect(JSON.stringify(whole)).not.toContain(people[0].documentNumber);
    cutOff(readOrderMoney);
    expect(await story(order)).toMatchObject({ away: ['payment'], standings: [{ status: 'inside' }] });
    expect(await move(issued[0], 19)).toMatchObject({ code: 'TICKET_USED' });

    const revealed = await support.expect(orders.revealOrder, { params: { orderId: order.id } });
    expect(revealed).toMatchObject({ phone: fan.phone, people });
    await eventually(async () => expect(await unmaskings(order.id)).toMatchObject([{ actorId: support.id }]));
  });

  it('moves a fan once, frees the old seat, and has the order catch up after an outage', async () => {
    const { buyer, order, tickets: issued } = await buy(box, show, [4]);
    expect(await move(issued[0], 4)).toMatchObject({ code: 'SEAT_TAKEN' });
    expect(await move(issued[0], 9999)).toMatchObject({ code: 'INVALID_INPUT' });
    const outage = cutOff(tickets.readLineRevision);
    const moved = await move(issued[0], 40, 'first');
    expect(await move(issued[0], 40, 'first')).toEqual(moved);
    expect(await move(issued[0], 41)).toMatchObject({ code: 'TICKET_IS_VOID' });
    await eventually(() => expect(outage).toHaveBeenCalledWith(tickets.readLineRevision, expect.anything()));
    outage.mockRestore();

    const line = { place: { seat: 40 }, priceFen: 58_000 };
    await eventually(async () => expect((await story(order)).order.lines).toMatchObject([line]));
    expect([await scan(issued[0]), await scan(await ticketOf(buyer.fan, moved))]).toEqual(['void', 'admitted']);
    await told(buyer.fan, 'ticket_moved');
    await eventually(() => new Buyer(box, show).buy({ seats: [4] }));
  });

  it('gives a seat, or a document, to one of two changes that want it at once', async () => {
    const { tickets: pair } = await buy(box, show, [5, 6]);
    expect(outcomes(await Promise.all(pair.map((ticket) => move(ticket, 42))))).toEqual(['SEAT_TAKEN', 'done']);

    const { tickets: others } = await buy(box, show, [7, 8]);
    const person = newPerson();
    // Both pass the first reading, so that only the unique key is left to stop one.
    jest
      .spyOn(box.service('ticket').get(Limits), 'refuseTakenDocuments')
      .mockResolvedValueOnce(undefined)
      .mockResolvedValueOnce(undefined);
    expect(outcomes(await Promise.all(others.map((each) => correct(each, person))))).toEqual([
      'DOCUMENT_TAKEN',
      'done',
    ]);
  });

  it('corrects an attendee, which voids the old code and frees the old document', async () => {
    const { order, people, tickets: issued } = await buy(box, show, [9]);
    const person = { ...newPerson(), name: '李四' };
    expect(await correct(issued[0], { ...person, documentNumber: '123' })).toMatchObject({ code: 'DOCUMENT_FORMAT' });
    await correct(issued[0], person);

    expect(await scan(issued[0])).toBe('void');
    await eventually(async () =>
      expect(await findOrders(support, person.documentNumber)).toMatchObject([{ id: order.id }]),
    );
    expect(await findOrders(support, people[0].documentNumber)).toEqual([]);
    const other = new Buyer(box, show);
    expect(await other.tryOrder(await other.hold({ seats: [10] }), people)).toMatchObject({ status: 'pending' });
  });

  it("refunds a stranger's use of a document in full, tells them why, and lets its owner buy", async () => {
    const stranger = await buy(box, show, [11, 12]);
    const [owner, victim] = [new Buyer(box, show), [stranger.people[0]]];
    const hold = await owner.hold({ seats: [13] });
    expect(await owner.tryOrder(hold, victim)).toMatchObject({ code: 'DOCUMENT_TAKEN' });

    const [{ id: orderId, matchedLineIds }] = await findOrders(support, victim[0].documentNumber);
    const params = { orderId, lineId: matchedLineIds[0] };
    await support.expect(orders.reclaimDocument, { params, body: { note: 'Showed the card' } });
    expect(await refundedFen(stranger, 1)).toEqual([58_000]);
    await told(stranger.buyer.fan, 'document_reclaimed');
    expect((await story(stranger.order)).standings.map(({ status }) => status).sort()).toEqual(['valid', 'void']);
    expect(await owner.tryOrder(hold, victim)).toMatchObject({ status: 'pending' });
  });
});

describe('a transfer', () => {
  it('goes to one receiver, kills the old code, and leaves any refund with the buyer', async () => {
    const purchase = await buy(box, show, [20]);
    const { buyer, order, tickets: issued } = purchase;
    const transferId = await offer(buyer.fan, issued[0]);
    expect(await accept(buyer.fan, transferId)).toMatchObject({ code: 'OWN_TRANSFER' });

    // The order has not heard of the transfer when its buyer asks for the money back.
    const outage = cutOff(tickets.readLineRevision);
    const rivals = [0, 1].map(() => ({ fan: box.actors.fan(), person: newPerson() }));
    const answers = await Promise.all(rivals.map(({ fan, person }) => accept(fan, transferId, person, 'key')));
    expect(outcomes(answers)).toEqual(['TRANSFER_ENDED', 'done']);
    expect(await refund(purchase, [0])).toMatchObject({ code: 'TICKET_USED' });
    outage.mockRestore();

    const won = answers.findIndex((answer) => 'ticketId' in answer);
    const { fan, person } = rivals[won];
    expect(await accept(fan, transferId, person, 'key')).toEqual(answers[won]);
    const received = await ticketOf(fan, answers[won]);
    expect(received).toMatchObject({ status: 'valid', received: true, place: { seat: 20 } });
    expect(await scan(issued[0])).toBe('void');
    const again = await fan.call(tickets.offerTransfer, { params: { ticketId: received.id } });
    expect(again).toMatchObject({ code: 'TRANSFER_NOT_ALLOWED' });
    await told(fan, 'ticket_received');
    const holders = await box
      .database('notify')
      .rows('SELECT accountId FROM holder WHERE lineId = ?', [received.lineId]);
    expect(holders).toEqual([{ accountId: fan.id }]);

    await eventually(async () => expect(await findOrders(support, person.documentNumber)).toHaveLength(1));
    const body = { lineIds: [received.lineId], feePercent: 0, note: 'Taken ill' };
    await support.expect(orders.refundAnyOrder, { params: { orderId: order.id }, body });
    expect(await refundedFen(purchase, 1)).toEqual([28_000]);
    await told(fan, 'ticket_withdrawn');
  });

  it('can be given up by its receiver alone once the show is postponed, and its buyer is refunded in full', async () => {
    const own = await showWithFee(box, 10, { show: { realName: 'relaxed' } });
    const [purchase, receiver] = [await buy(box, own, [0, 1]), box.actors.fan()];
    const received = await ticketOf(
      receiver,
      await accept(receiver, await offer(purchase.buyer.fan, purchase.tickets[0])),
    );
    const params = { lineId: received.lineId };
    const offered = (until) =>
      eventually(async () =>
        expect(await receiver.call(orders.readReceivedRefundOffer, { params })).toEqual({ until }),
      );
    await offered(null);
    expect(await receiver.call(orders.refundReceived, { params })).toMatchObject({ code: 'REFUNDS_CLOSED' });

    const body = { doorsAt: hoursFromNow(72), freeRefundsUntil: hoursFromNow(48) };
    await box.admin.expect(postponeShow, { params: { showId: own.id }, body });
    await offered(body.freeRefundsUntil);
    expect(await refund(purchase, [0])).toMatchObject({ code: 'TICKET_TRANSFERRED' });
    expect(await purchase.buyer.fan.call(orders.refundReceived, { params })).toMatchObject({ code: 'NOT_FOUND' });
    const notTheirs = { params: { lineId: purchase.tickets[1].lineId } };
    expect(await receiver.call(orders.refundReceived, notTheirs)).toMatchObject({ code: 'NOT_FOUND' });
    for (const key of ['once', 'once']) await receiver.expect(orders.refundReceived, { params, key });

    expect(await refundedFen(purchase, 1)).toEqual([58_000]);
    expect(await ticketOf(receiver, { ticketId: received.id })).toMatchObject({ status: 'void' });
    await told(purchase.buyer.fan, 'refund_made');
    expect(await kindsTold(receiver)).not.toContain('ticket_withdrawn');
  });

  it("keeps the limits, counts towards the buyer's cap, and can be withdrawn", async () => {
    const [{ buyer, tickets: issued }, full] = [await buy(box, show, [21, 22]), await buy(box, show, [23, 24])];
    const [first, second] = [await offer(buyer.fan, issued[0]), await offer(buyer.fan, issued[1])];
    expect(await accept(full.buyer.fan, first)).toMatchObject({ code: 'CAP_REACHED' });
    expect(await accept(box.actors.fan(), first, full.people[0])).toMatchObject({ code: 'DOCUMENT_TAKEN' });
    expect(await accept(box.actors.fan(), first)).toHaveProperty('ticketId');
    const more = await buyer.tryHold({ seats: [25] });
    expect('seats' in more ? await buyer.tryOrder(more) : more).toMatchObject({ code: 'CAP_REACHED' });

    const params = { ticketId: issued[1].id };
    expect(await full.buyer.fan.call(tickets.withdrawTransfer, { params })).toMatchObject({ code: 'NOT_FOUND' });
    await buyer.fan.expect(tickets.withdrawTransfer, { params });
    expect(await accept(box.actors.fan(), second)).toMatchObject({ code: 'TRANSFER_ENDED' });
  });
});

describe('a show with the default policy', () => {
  let strict, purchase;
  beforeAll(async () => {
    strict = await showWithFee(box, 0, { show: { admitBy: 'code' } });
    purchase = await buy(box, strict, [0, 1, 2]);
    await refund(purchase, [2]);
    await scan(purchase.tickets[0], strict.id);
  });

  async function exported(route, format) {
    const { id: exportId } = await box.admin.expect(route, { body: { showId: strict.id, format, language: 'en' } });
    const [read, download] =
      route.app === 'order'
        ? [orders.readOrderExport, orders.downloadOrderExport]
        : [tickets.readTicketExport, tickets.downloadTicketExport];
    await eventually(async () => expect((await box.admin.expect(read, { params: { exportId } })).state).toBe('ready'));
    return box.admin.expect(download, { params: { exportId } });
  }

  async function column(file, heading) {
    const cells = [];
    const limits = { maxBytes: 2 ** 20, maxUnzippedBytes: 2 ** 20, maxRows: 100 };
    for await (const rows of readTable(file, { columns: { cell: [heading] }, required: ['cell'], limits })) {
      cells.push(...rows.map((row) => row.get('cell')));
    }
    return cells.sort();
  }

  it('allows no transfer', async () => {
    const refusal = await purchase.buyer.fan.call(tickets.offerTransfer, {
      params: { ticketId: purchase.tickets[1].id },
    });
    expect(refusal).toMatchObject({ code: 'TRANSFER_NOT_ALLOWED' });
  });

  it.each(['xlsx', 'csv'])('exports its orders, attendees and scans as %s, with long numbers whole', async (format) => {
    const routes = [orders.exportOrders, orders.exportAttendees, orders.exportUnmaskedAttendees, tickets.exportScans];
    const [placed, masked, clear, scans] = await Promise.all(routes.map((route) => exported(route, format)));
    expect((await column(placed, 'Total (yuan)')).map(Number)).toEqual([1740]);
    expect((await column(placed, 'Refunds of tickets (yuan)')).map(Number)).toEqual([580]);
    expect(await column(masked, 'Name')).toEqual(['张*丰', '张*丰']);
    const numbers = purchase.people.slice(0, 2).map(({ documentNumber }) => documentNumber);
    expect(await column(clear, 'Document number')).toEqual(numbers.sort());
    expect(await column(scans, 'Outcome')).toEqual(['Admitted']);
    await eventually(async () => expect((await unmaskings(strict.id))[0].action).toBe('exportUnmaskedAttendees'));
  });

  it('exports typed text as text', async () => {
    const params = { ticketId: purchase.tickets[0].id };
    await box.admin.expect(tickets.undoPassage, { params, body: { reason: '=1+1' } });
    const csv = String(await exported(tickets.exportScans, 'csv'));
    expect(csv).toContain('=1+1');
    expect(csv).not.toMatch(/,"?=1\+1/);
  });
});

it('has broken no promise', async () => {
  expect(await auditBox(box)).toEqual([]);
});
