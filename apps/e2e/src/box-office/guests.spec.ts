import { hoursFromNow } from '@frontrow/cli';
import { cancelShow, postponeShow } from '@frontrow/contracts/match';
import { listBroadcasts } from '@frontrow/contracts/notify';
import { previewGuestList } from '@frontrow/contracts/order';
import * as ticket from '@frontrow/contracts/ticket';
import { Outage } from '@frontrow/database';
import { CompBatches } from '@frontrow/order/comps/comp-batches';
import { CompOrders } from '@frontrow/order/comps/comp-orders';
import { Invitations } from '@frontrow/ticket/comps/invitations';
import { IssueComps } from '@frontrow/ticket/comps/issue-comps';
import { codeOf } from '../gate/doors';
import { times } from '../purchase/outcomes';
import { auditBox } from '../support/audit-box';
import { buy, Buyer, newPerson } from '../support/buy';
import { eventually } from '../support/eventually';
import { createShowOnSale } from '../support/shows';
import { newPhone } from '../support/sign-in';
import { startTestBox } from '../support/test-box';
import { Desk, range } from './desk';

let box;
beforeAll(async () => (box = await startTestBox()));
afterEach(() => jest.restoreAllMocks());
afterAll(() => box.stop());

const onSale = async (options) => new Desk(box, await createShowOnSale(box, options));

describe('guests', () => {
  it('names every wrong row and issues nothing, then seats the mended list once', async () => {
    const at = await onSale();
    const press = await at.block('Press', range(0, 3));
    const [fan] = (await buy(box, at.show, [50])).people;
    const good = [newPerson(), { ...newPerson(), section: 'a区', seatRow: '第1排', seat: '01' }];
    const elsewhere = { ...newPerson(), section: 'B' };
    const bad = [{ ...newPerson(), documentNumber: '1.10105E+17' }, fan, elsewhere, newPerson(), newPerson()];

    const { errors } = await at.preview(press, [...good, ...bad]);
    expect(errors.map(({ row, code }) => `${row} ${code}`)).toEqual([
      '4 DOCUMENT_MANGLED',
      '5 DOCUMENT_TAKEN',
      '6 NO_SUCH_SEAT',
      '8 ALLOTMENT_FULL',
    ]);
    for (const wrong of bad.slice(0, 3))
      expect((await at.import(press, [...good, wrong])).code).toBe('GUEST_LIST_HAS_ERRORS');
    expect(
      (
        await at.call(previewGuestList, {
          query: { allotmentId: press.id, source: 'comp' },
          body: Buffer.from('a,b\n1,2'),
        })
      ).code,
    ).toBe('GUEST_LIST_UNREADABLE');
    expect(await at.comps()).toEqual([]);

    expect(await at.import(press, good, {}, 'first')).toEqual({ added: 2, known: 0 });
    expect(await at.import(press, good, {}, 'first')).toEqual({ added: 2, known: 0 });
    expect((await at.import(press, [newPerson()], {}, 'first')).code).toBe('KEY_REUSED');
    expect(await at.import(press, good)).toEqual({ added: 0, known: 2 });
    expect((await at.comps()).map(({ place }) => place.seat)).toEqual([1, 0]);
    expect((await new Buyer(box, at.show).tryHold({ seats: [0] })).code).toBe('SEAT_TAKEN');
    const buyer = new Buyer(box, at.show);
    expect((await buyer.tryOrder(await buyer.hold({ seats: [60] }), [good[0]])).code).toBe('DOCUMENT_TAKEN');
  });

  it('issues a list once when three operators import it together', async () => {
    const at = await onSale();
    const press = await at.block('Press', range(0, 20));
    const guests = times(5, newPerson);
    const answers = await Promise.all(times(3, () => at.import(press, guests, { source: 'outside' })));
    expect(answers.map(({ added }) => added).sort()).toEqual([0, 0, 5]);
    expect(await at.orders()).toEqual(times(5, () => ({ source: 'outside', status: 'issued', totalFen: 58_000 })));
  });

  it.each([
    ['before the tickets are issued', 'ticket', IssueComps, 'issueOnce'],
    ['between the tickets and their orders', 'order', CompOrders, 'store'],
  ])('finishes an import that breaks off %s', async (_when, app, provider, step) => {
    const at = await onSale();
    const press = await at.block('Press', range(0, 5));
    const crash = jest.spyOn(box.service(app).get(provider), step).mockRejectedValue(new Error('Crashed'));
    expect((await at.import(press, times(3, newPerson))).problem.status).toBeGreaterThanOrEqual(500);
    expect(await at.orders()).toEqual([]);
    crash.mockRestore();

    await box.database('order').run('UPDATE comp_batch SET retryAt = ? WHERE answer IS NULL', [new Date()]);
    await box.service('order').get(CompBatches).finishInterrupted();
    await eventually(async () => expect(await at.orders()).toHaveLength(3));
    expect(await at.comps()).toHaveLength(3);
  });

  it('texts a link that admits its guest until it is revoked, and keeps a used ticket from being withdrawn', async () => {
    const at = await onSale();
    const phone = newPhone();
    await at.add(await at.block('Press', [0]), { ...newPerson(), phone }, { smsLanguage: 'en' });
    const token = await eventually(async () => {
      const [{ params }] = await box.sandbox.sms(phone);
      return params.head + params.tail;
    });
    const open = () => box.actors.anyone.call(ticket.readSharedTicket, { params: { token } });
    expect((await at.call(ticket.scanTicket, { body: { code: codeOf(await open()) } })).verdict).toBe('admitted');

    const [{ ticketId, lineId, maskedPhone }] = await at.comps();
    expect(maskedPhone).toContain('****');
    expect((await at.call(ticket.withdrawComp, { params: { lineId } })).code).toBe('TICKET_USED');
    await at.call(ticket.revokeAnyShare, { params: { ticketId } });
    expect((await open()).code).toBe('NOT_FOUND');
  });

  it('texts each phone once when the show is postponed or cancelled, unless its ticket was withdrawn', async () => {
    const at = await onSale();
    const [press, agency, withdrawn] = [await at.block('Press', range(0, 4)), newPhone(), newPhone()];
    await at.add(press, { ...newPerson(), phone: withdrawn });
    await at.call(ticket.withdrawComp, { params: { lineId: (await at.comps())[0].lineId } });
    for (const phone of [agency, agency, undefined]) await at.add(press, { ...newPerson(), phone });
    const told = async () =>
      (await at.call(listBroadcasts)).items.map(({ reached, dispatches }) => [reached, dispatches.waiting]);

    await at.call(postponeShow, { body: { doorsAt: hoursFromNow(72), freeRefundsUntil: hoursFromNow(48) } });
    await eventually(async () => expect(await told()).toEqual([[1, 0]]));
    // The news of the cancellation is held back until the tickets are void.
    const away = jest.spyOn(box.service('ticket').get(Invitations), 'readPhones').mockRejectedValue(new Outage('Away'));
    await at.call(cancelShow);
    await eventually(async () => expect(await at.comps()).toEqual([]));
    away.mockRestore();
    await eventually(async () => expect(await told()).toEqual(times(2, () => [1, 0])));

    const texts = (await box.sandbox.sms(agency)).map(({ params }) => Object.keys(params).sort().join());
    expect(texts.sort()).toEqual(['show,start,time', 'show,time']);
    expect(await box.sandbox.sms(withdrawn)).toEqual([]);
  });

  it("returns a withdrawn comp's seat to its allotment and frees its document, but never withdraws a fan's ticket", async () => {
    const at = await onSale();
    const press = await at.block('Press', [0, 1]);
    const guests = times(2, newPerson);
    await at.import(press, guests);
    const [{ lineId }, ...others] = await at.comps({ documentNumber: guests[0].documentNumber });
    expect(others).toEqual([]);
    await at.call(ticket.withdrawComp, { params: { lineId } });

    expect(await at.allotments()).toMatchObject([{ blocked: [0], issued: 1 }]);
    await eventually(async () =>
      expect((await at.orders()).map(({ status }) => status).sort()).toEqual(['issued', 'refunded']),
    );
    expect(await at.add(press, guests[0])).toEqual({ added: 1, known: 0 });
    const [bought] = (await buy(box, at.show, [50])).tickets;
    expect((await at.call(ticket.withdrawComp, { params: { lineId: bought.lineId } })).code).toBe('NOT_FOUND');
    expect((await at.add(press, { ...newPerson(), phone: '12' })).code).toBe('PHONE_FORMAT');

    await at.call(cancelShow);
    await eventually(async () => expect(await at.comps()).toEqual([]));
    expect((await at.add(press)).code).toBe('SHOW_IS_CANCELLED');
  });
});

it('keeps every promise', async () => expect(await auditBox(box)).toEqual([]));
