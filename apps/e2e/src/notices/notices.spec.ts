import { Writable } from 'node:stream';
import { hoursFromNow } from '@frontrow/cli';
import { changeMatch, type Show } from '@frontrow/contracts/match';
import * as notify from '@frontrow/contracts/notify';
import { refundRequested } from '@frontrow/contracts/order';
import { refundSucceeded } from '@frontrow/contracts/payment';
import { ticketsIssued } from '@frontrow/contracts/ticket';
import * as user from '@frontrow/contracts/user';
import { DispatchQueue } from '@frontrow/notify/dispatches/dispatch-queue';
import { SendDispatches } from '@frontrow/notify/dispatches/send-dispatches';
import { Notices } from '@frontrow/notify/notices/notices';
import { newId } from '@frontrow/secrets';
import { buy } from '../support/buy';
import { eventually } from '../support/eventually';
import { createShowOnSale } from '../support/shows';
import { askForCode, newPhone, signInFan } from '../support/sign-in';
import { startTestBox, type TestBox } from '../support/test-box';
import { texts, untilDispatch } from './dispatches';
import { kindsTold, News } from './news';

let box: TestBox;
let onSale: Show;
let news: News;
let logged = '';

beforeAll(async () => {
  const logTo = new Writable({ write: (line, _, done) => ((logged += line), done()) });
  box = await startTestBox({ logTo, installation: { logLevel: 'debug' } });
  news = await News.start(box);
  onSale = news.model;
});
afterAll(() => box.stop());
afterEach(() => box.sandbox.resetFaults());

const broadcasts = async (show) =>
  (await box.admin.expect(notify.listBroadcasts, { params: { showId: show.id } })).items;
const spread = (show) =>
  eventually(async () => expect((await broadcasts(show)).every((each) => each.complete)).toBe(true));

const refund = ({ lineIds, ...issue }, reason, lines = lineIds) =>
  news.tell(
    refundRequested.of(issue.orderId, {
      ...issue,
      refundId: newId(),
      paymentId: newId(),
      reason,
      amountFen: 58_050,
      lines: lines.map((lineId) => ({ lineId, refundFen: 1, feeFen: 0 })),
    }),
  );

describe('a purchase', () => {
  it('is told in the inbox and by SMS with the approved template, and followed to delivery', async () => {
    const templates = ['zh', 'en'].map((language) => ({ way: 'sms', language, code: `SMS_${language}`, keywords: [] }));
    await box.admin.expect(notify.chooseTemplates, { params: { kind: 'tickets_issued' }, body: { templates } });
    const fan = await signInFan(box, 'en');
    const { order } = await buy(box, onSale, [0, 1], fan);

    await untilDispatch(box, fan, { status: 'delivered', way: 'sms' });
    expect(await texts(box, fan.phone)).toMatchObject([
      { templateCode: 'SMS_en', params: { show: 'Nova v Tide', count: '2' } },
    ]);
    const { items } = await fan.expect(notify.listNotices);
    expect(items).toContainEqual(expect.objectContaining({ kind: 'tickets_issued', link: `/orders/${order.id}` }));
    expect(logged + JSON.stringify(await box.database('notify').rows('SELECT * FROM dispatch'))).not.toContain(
      fan.phone,
    );
  });

  it('is told once, however often its event comes', async () => {
    const [show, fan] = [await news.newShow(), await signInFan(box)];
    const issue = await news.issue(show, fan.id, 5);
    await news.tell(ticketsIssued.of(issue.orderId, issue));
    const sender = box.service('notify').get(SendDispatches);
    await Promise.all([sender.sendWave(), sender.sendWave(), sender.sendWave()]);
    await untilDispatch(box, fan, { status: 'delivered' });
    expect(await kindsTold(fan)).toEqual(['tickets_issued']);
    expect(await texts(box, fan.phone)).toMatchObject([{ params: { time: '2037年3月1日 18:00' } }]);
  });

  it('would be texted twice by simultaneous waves that did not take their dispatches', async () => {
    const [show, sender] = [await news.newShow(), box.service('notify').get(SendDispatches)];
    const careless = jest
      .spyOn(box.service('notify').get(DispatchQueue), 'take')
      .mockImplementation(async (all) => all);
    const fan = await signInFan(box);
    await news.issue(show, fan.id);
    await Promise.all([sender.sendWave(), sender.sendWave(), sender.sendWave()]);
    careless.mockRestore();
    expect((await texts(box, fan.phone)).length).toBeGreaterThan(1);
  });

  it('tells of refunds with their cause and amount, and leaves later notices unread', async () => {
    const [show, fan] = [await news.newShow(), box.actors.fan()];
    const order = { orderId: newId(), accountId: fan.id, showId: show.id };
    await refund({ ...order, lineIds: [newId()] }, 'not_issued');
    await refund({ ...order, lineIds: [] }, 'duplicate_payment');
    await news.tell(
      refundSucceeded.of(order.orderId, {
        ...order,
        refundId: newId(),
        amountFen: 58_050,
        refundedAt: hoursFromNow(0),
      }),
    );

    expect(await kindsTold(fan)).toEqual(['not_issued', 'duplicate_payment', 'refund_made']);
    const { items } = await fan.expect(notify.listNotices);
    for (const { body } of items) expect(body.zh).toContain('580.50元');
    await box.actors.fan().expect(notify.markNoticesRead, { body: { upTo: items[0].id } });
    await fan.expect(notify.markNoticesRead, { body: { upTo: items[1].id } });
    expect(await fan.expect(notify.countUnreadNotices)).toEqual({ count: 1 });
  });
});

describe('an SMS', () => {
  it.each(['fail', 'fail-after', 'rate-limit'])('goes once after the provider answers with %s', async (effect) => {
    const [show, fan] = [await news.newShow(), await signInFan(box)];
    await box.sandbox.setFaults({ calls: [{ call: 'sms.send', effect, times: 1 }] });
    await news.issue(show, fan.id);
    await untilDispatch(box, fan, { status: 'delivered' });
    expect(await texts(box, fan.phone)).toHaveLength(1);
  });

  it('shows why the carrier did not deliver it, and fits an awkward title to the limits', async () => {
    const title = { zh: `https://${'🏆'.repeat(40)}`, en: 'Final' };
    const [show, fan] = [await news.newShow({ title }), await signInFan(box)];
    await box.sandbox.setFaults({ smsDelivery: 'failed' });
    await news.issue(show, fan.id);
    await untilDispatch(box, fan, { status: 'failed', reason: 'MOBILE_NOT_ON_SERVICE' });
    expect((await texts(box, fan.phone))[0].params.show).toBe(`${'🏆'.repeat(17)}…`);
  });

  it('reaches a guest who has no account', async () => {
    const phone = newPhone();
    const content = { kind: 'organiser_message', params: { show: 'Final', message: 'Hello' } };
    const notices = box.service('notify').get(Notices);
    await box.database('notify').transaction((tx) => notices.tellGuests(tx, [{ phone, language: 'en' }], content));
    await eventually(async () => expect(await texts(box, phone)).toMatchObject([{ params: { show: 'Final' } }]));
  });

  it("waits when the notices' share of the budget is spent, while sign-in codes go on to the limit", async () => {
    const [show, fan] = [await news.newShow(), await signInFan(box)];
    const { codes, notices } = await box.admin.expect(notify.readSmsUsage);
    await box.changeSettings({ smsPerDay: codes + notices + 1, smsPercentForCodes: 100 });
    await news.issue(show, fan.id);
    await untilDispatch(box, fan, { status: 'queued', reason: 'over_budget' });
    expect(await askForCode(box, newPhone())).toMatch(/^\d{6}$/);
    expect((await box.actors.anyone.call(user.sendSignInCode, { body: { phone: newPhone() } })).code).toBe(
      'SMS_UNAVAILABLE',
    );

    await box.changeSettings({ smsPerDay: 1000, smsPercentForCodes: 50 });
    await untilDispatch(box, fan, { status: 'delivered' });
  });
});

describe("a show's holders", () => {
  it('are told when an operator fills a placeholder', async () => {
    const placeholder = { placeholder: { zh: '待定', en: 'To be decided' } };
    const match = { stage: { zh: '决赛', en: 'Final' }, startsAt: hoursFromNow(2), bestOf: 5 };
    const newMatches = [{ ...match, slots: [placeholder, placeholder] }];
    const { show, teams } = await createShowOnSale(box, { show: { newMatches } });
    const { fan } = (await buy(box, show, [0])).buyer;
    await eventually(async () => expect(await kindsTold(fan)).toEqual(['tickets_issued']));
    const slots = [{ teamId: teams[0].id }, placeholder];
    await box.admin.expect(changeMatch, { params: { matchId: show.matches[0].id }, body: { ...match, slots } });
    await eventually(async () => expect(await kindsTold(fan)).toEqual(['tickets_issued', 'line_up_changed']));
    expect((await fan.expect(notify.listNotices)).items[0].body.en).toContain('Nova vs To be decided');
  });

  it('hear once of a filled slot, a new time and a cancellation, unless they were refunded', async () => {
    const [match] = onSale.matches;
    const open = [{ ...match, slots: [match.slots[0], { ...match.slots[1], teamId: null }] }];
    const first = await news.newShow({ matches: open });
    const [twice, partly, refunded, overtaken] = Array.from({ length: 4 }, () => box.actors.fan());
    await news.issue(first, twice.id);
    await news.issue(first, twice.id);
    const kept = await news.issue(first, partly.id);
    await refund(kept, 'fan', kept.lineIds.slice(1));
    await refund(await news.issue(first, refunded.id), 'fan');
    const late = { orderId: newId(), accountId: overtaken.id, showId: first.id, lineIds: [newId()] };
    await refund(late, 'staff');
    await news.tell(ticketsIssued.of(late.orderId, late));

    const filled = await news.changeShow(first, { matches: [match] }, 3);
    await news.changeShow(first, { version: first.version });
    const renamed = await news.changeShow(filled, { title: { zh: '决赛', en: 'Final' } });
    const moved = await news.changeShow(renamed, { doorsAt: '2037-03-02T10:00:00.000Z' });
    await refund(kept, 'show_cancelled', kept.lineIds.slice(0, 1));
    await news.changeShow(moved, { status: 'cancelled' });
    await spread(first);

    const changes = ['line_up_changed', 'show_moved', 'show_cancelled'];
    expect(await kindsTold(twice)).toEqual(['tickets_issued', 'tickets_issued', ...changes]);
    expect(await kindsTold(partly)).toEqual(['tickets_issued', ...changes]);
    expect(await kindsTold(refunded)).toEqual(['tickets_issued']);
    expect(await kindsTold(overtaken)).toEqual([]);
  });

  it("all get an operator's message once, and it holds up neither sign-in codes nor a purchase", async () => {
    const show = await news.newShow();
    const crowd = Array.from({ length: 1200 }, () => [newId(), show.id, newId()]);
    await box.database('notify').run('INSERT INTO holder VALUES ?', [crowd]);
    await box.changeSettings({ noticesPerSecond: 2 });
    const request = { params: { showId: show.id }, body: { zh: '请走北门', en: '' }, key: 'same' };
    await Promise.all([1, 2].map(() => box.admin.expect(notify.messageHolders, request)));
    await spread(show);

    const fan = await signInFan(box);
    await news.issue(await news.newShow(), fan.id);
    await untilDispatch(box, fan, { status: 'delivered' });
    const [{ reached, dispatches: counts }, ...others] = await broadcasts(show);
    expect([reached, others]).toEqual([1200, []]);
    expect(counts.waiting).toBeGreaterThan(1000);

    await box.changeSettings({ noticesPerSecond: 2000 });
    await eventually(async () =>
      expect((await broadcasts(show))[0].dispatches).toMatchObject({ waiting: 0, skipped: 1200 }),
    );
    const { items } = await box.actors.fan(crowd[1199][2]).expect(notify.listNotices);
    expect(items).toMatchObject([{ body: { en: 'Nova v Tide\n请走北门' } }]);
  });

  it('are reminded before the doors, and fans who asked are reminded before the sale', async () => {
    const show = await news.newShow({ sale: { ...onSale.sale, opensAt: hoursFromNow(48) } });
    const [keen, fickle, holder] = Array.from({ length: 3 }, () => box.actors.fan());
    const params = { showId: show.id };
    const ask = (fan, wanted) => fan.call(notify.changeSaleReminder, { params, body: { wanted } });
    await Promise.all([ask(keen, true), ask(keen, true), ask(fickle, true)]);
    await ask(fickle, false);
    await news.issue(show, holder.id);
    expect(await box.admin.expect(notify.readAudience, { params })).toEqual({ holders: 1, reminders: 1 });

    const soon = await news.changeShow(show, {
      sale: { ...show.sale, opensAt: hoursFromNow(0.1) },
      doorsAt: hoursFromNow(2),
    });
    await eventually(async () =>
      expect(await kindsTold(holder)).toEqual(['tickets_issued', 'show_moved', 'show_reminder']),
    );
    expect([await kindsTold(keen), await kindsTold(fickle)]).toEqual([['sale_reminder'], []]);
    await news.changeShow(soon, { sale: onSale.sale });
    expect((await ask(fickle, true)).code).toBe('TOO_LATE_TO_REMIND');
  });
});
