import { gzipSync } from 'node:zlib';
import { listHolds, offerTransfer, scanTicket, shareTicket } from '@frontrow/contracts/ticket';
import { addAttendee, endSession, listSessions, withConsent } from '@frontrow/contracts/user';
import { addStraightBlock } from '@frontrow/seat-map';
import { buy, Buyer, newPerson } from '../support/buy';
import { eventually } from '../support/eventually';
import { createShowOnSale, smallLayout } from '../support/shows';
import { newPhone, signInFan } from '../support/sign-in';
import { startTestBox } from '../support/test-box';
import { FanSteps } from './fan-steps';
import { readQr, screenshot, seriousFindings, useBrowser } from './support';

const HOUR_MS = 3_600_000;
const open = useBrowser();
let box, show;

beforeAll(async () => {
  box = await startTestBox();
  ({ show } = await createShowOnSale(box));
});
afterAll(() => box.stop());

async function scan(code) {
  return (await box.actors.staff('gate').expect(scanTicket, { params: { showId: show.id }, body: { code } })).verdict;
}

async function visit(device, path, session) {
  const page = await open[device](box.url + path, { session });
  return { page, fan: new FanSteps(page) };
}

/** A signed-in fan with an unpaid order for this seat. */
async function ordering(device, seat) {
  const session = await signInFan(box);
  const buyer = new Buyer(box, show, session);
  const order = await buyer.order(await buyer.hold({ seats: [seat] }));
  return { buyer, order, ...(await visit(device, `/orders/${order.id}`, session)) };
}

it('takes a fan on a phone from sign-in to a ticket that scans once', async () => {
  const { page, fan } = await visit('phone', '/');
  const code = await fan.buyTicket(box.sandbox, 'Nova v Tide', newPhone(), newPerson());
  await screenshot(page, 'ticket');

  expect(await scan(code)).toBe('admitted');
  expect(await scan(await fan.ticketCode())).toBe('already_used');
});

it('shows the schedule with at most 150 KB of gzipped script', async () => {
  const { page } = await visit('phone', '/');
  await page.getByRole('link', { name: 'Nova v Tide' }).waitFor();
  const loaded = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  const scripts = await Promise.all(
    loaded.filter((url) => url.endsWith('.js')).map(async (url) => (await fetch(url)).bytes()),
  );
  const bytes = scripts.reduce((sum, script) => sum + gzipSync(script).length, 0);
  expect(bytes).toBeGreaterThan(0);
  expect(bytes).toBeLessThan(150_000);
});

it('finds a hold after a reload, on going back and on another device, which can drop it', async () => {
  const session = await signInFan(box);
  const { page, fan } = await visit('phone', `/shows/${show.id}/seats`, session);
  await fan.pickSeats(2);
  await page.reload();
  await fan.holdSeats();
  await page.reload();
  await page.getByText('2 seats still need an attendee').waitFor();
  await page.goBack();
  await fan.button('Resume').waitFor();
  await screenshot(page, 'held');

  const other = await visit('desktop', '/', session);
  await other.page.getByText('2 seats are held for you').waitFor();
  await other.fan.button('Give up seats').click();
  await other.page.getByRole('dialog').getByRole('button', { name: 'Give up seats' }).click();
  await eventually(async () => expect((await session.expect(listHolds)).items).toEqual([]));
  await fan.button('Resume').click();
  await page.getByText('The hold has ended').waitFor();
});

it('names a lost seat and keeps the rest, whether the map or the hold finds out', async () => {
  const session = await signInFan(box);
  const { page, fan } = await visit('phone', `/shows/${show.id}/seats`, session);
  await fan.button('List').click();
  await page.getByLabel('Section').selectOption({ index: 1 });
  for (const seat of [1, 2, 3]) await fan.button(new RegExp(`^B · Row 1 · Seat ${seat},`)).click();
  await page.getByLabel('Section').selectOption({ index: 2 });
  await fan.button('Choose this area').click();

  await new Buyer(box, show).hold({ seats: [20] });
  await page.getByText('Someone else just took B · Row 1 · Seat 1. The rest of your selection is kept.').waitFor();
  await fan.button('One more in Standing').click();
  await page.route('**/availability*', (route) => route.abort());
  await new Buyer(box, show).hold({ seats: [21] });
  await fan.button('Continue').click();
  await page.getByText('Someone else just took B · Row 1 · Seat 2.').waitFor();
  await screenshot(page, 'lost');

  await fan.holdSeats();
  const [{ seats }] = (await session.expect(listHolds)).items;
  expect(seats.map((seat) => (seat < 100 ? seat : 'standing'))).toEqual([22, 'standing', 'standing']);
});

it('opens a large venue on its sections, and picks a seat after a tap or a pinch has zoomed in', async () => {
  const block = { name: 'Floor', tierId: smallLayout().tiers[0].id, rows: 60, seatsPerRow: 61, at: { x: 500, y: 700 } };
  const arena = await createShowOnSale(box, {
    plan: addStraightBlock(smallLayout(), block),
    show: { title: { zh: '总决赛', en: 'Grand final' } },
  });
  const { page, fan } = await visit('phone', `/shows/${arena.show.id}/seats`, await signInFan(box));
  const map = page.getByRole('img', { name: 'Seat map' });
  const chosen = fan.button(/^Remove Floor · Row/);
  const zoomedIn = page.getByText('3660 left');

  await map.tap();
  await zoomedIn.waitFor();
  expect(await chosen.count()).toBe(0);
  await map.tap();
  await chosen.click();

  await fan.button('Show the whole venue').click();
  await zoomedIn.waitFor({ state: 'hidden' });
  const touch = await page.context().newCDPSession(page);
  for (const [type, spread] of [['touchStart', 15], ['touchMove', 60], ['touchMove', 120], ['touchEnd']]) {
    const touchPoints = spread
      ? [
          { x: 195 - spread, y: 450 },
          { x: 195 + spread, y: 450 },
        ]
      : [];
    await touch.send('Input.dispatchTouchEvent', { type, touchPoints });
  }
  await zoomedIn.waitFor();
  await map.tap();
  await chosen.waitFor();
  await screenshot(page, 'map');
});

it("counts down on the server's clock, and offers seats when the sale opens", async () => {
  const opensAt = new Date(Date.now() + 2.5 * HOUR_MS).toISOString();
  const later = await createShowOnSale(box, { opensAt, show: { title: { zh: '半决赛', en: 'Semi-final' } } });
  const { page, fan } = await visit('phone', '/icon.svg');
  await page.clock.setSystemTime(Date.now() + 24 * HOUR_MS);
  await page.goto(`/shows/${later.show.id}`);
  await page.getByRole('timer').getByText('02 hours').waitFor();
  expect(await fan.button('Choose seats').count()).toBe(0);

  await page.clock.setSystemTime(Date.now() + 27 * HOUR_MS);
  await fan.button('Choose seats').waitFor();
});

it('keeps the seats after a decline, and lets the fan pay through the other channel', async () => {
  const { page, fan, buyer, order } = await ordering('phone', 90);
  await fan.startPayment('Alipay');
  await fan.atCashier('Decline');
  await fan.atCashier('Give up');
  await fan.startPayment('WeChat Pay');
  await fan.atCashier('Pay');
  await fan.button('See my tickets').waitFor();
  await screenshot(page, 'paid');
  expect(await buyer.tickets(order)).toMatchObject([{ place: { seat: 90 } }]);
});

it('shows a WeChat QR code on a desktop, and moves on once it is paid', async () => {
  const { page, fan, buyer, order } = await ordering('desktop', 91);
  await fan.startPayment('WeChat Pay');
  const link = await readQr(page.getByRole('img', { name: 'Scan with WeChat' }));
  await screenshot(page, 'native');
  await box.sandbox.pay(link);
  await fan.button('See my tickets').waitFor();
  expect(await buyer.tickets(order)).toHaveLength(1);
});

describe('with no signal and a clock that is three hours out', () => {
  async function holder(device, seat) {
    const session = await signInFan(box);
    await buy(box, show, [seat], session);
    const { page, fan } = await visit(device, '/icon.svg', session);
    await page.clock.setSystemTime(Date.now() - 3 * HOUR_MS);
    await page.goto('/me');
    if (device === 'wechat') await fan.button(/· Allow$/).click();
    await fan.button('Sign out').waitFor();
    await page.waitForLoadState('networkidle');
    return { page, fan };
  }

  it('shows a code that admits, also after a reload', async () => {
    const { page, fan } = await holder('phone', 92);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await page.context().setOffline(true);
    await page.goto('/tickets');
    await page.getByRole('link', { name: 'Ready to use' }).click();
    await page.waitForURL('/tickets/*');
    await page.reload();
    await page.getByText('Offline. Your tickets still work').waitFor();
    expect(await scan(await fan.ticketCode())).toBe('admitted');
  });

  it("shows one in WeChat's browser, which has no service worker", async () => {
    const { page, fan } = await holder('wechat', 93);
    await page.context().setOffline(true);
    await page.getByRole('link', { name: 'Tickets' }).click();
    await page.getByRole('link', { name: 'Ready to use' }).click();
    expect(await scan(await fan.ticketCode())).toBe('admitted');
  });
});

it('lets a fan, and no stranger, sign another device out, which then forgets its tickets', async () => {
  const phone = newPhone();
  await box.changeSettings({ signInCodeGapMs: 1000 });
  await box.sandbox.setFaults({ smsLimits: false });
  const lost = await signInFan(box, 'en', phone);
  await buy(box, show, [94], lost);
  const old = await visit('desktop', '/tickets', lost);
  await old.page.getByText('Ready to use').waitFor();

  const { page, fan } = await visit('phone', '/devices');
  await fan.signIn(box.sandbox, phone);
  await page.getByText('This device').waitFor();
  await screenshot(page, 'devices');
  const [{ id: sessionId }] = (await lost.expect(listSessions)).items;
  await box.actors.fan().expect(endSession, { params: { sessionId } });
  expect((await lost.expect(listSessions)).items).toMatchObject([{ label: 'iPhone' }, { current: true }]);

  await fan.button('Sign out').click();
  await fan.button('Sign out').waitFor({ state: 'hidden' });
  await eventually(async () => {
    await old.page.reload();
    await old.page.getByLabel('Mobile number').waitFor({ timeout: 1000 });
  });
  expect(await old.page.evaluate(() => JSON.stringify(localStorage))).not.toContain('credential');
});

it('has no serious accessibility finding on any page, in Chinese', async () => {
  const { show } = await createShowOnSale(box, { show: { realName: 'relaxed' } });
  const session = await signInFan(box);
  const { order, tickets, buyer } = await buy(box, show, [0, 1], session);
  const [{ id: matchId }] = show.matches;
  const pathOf = async (route, { id: ticketId }) =>
    new URL((await session.expect(route, { params: { ticketId } })).url).pathname;
  await session.expect(addAttendee, { body: withConsent(newPerson()) });
  const page = await open.phone(box.url, { language: 'zh', session });
  // Its own router is quicker than a page load, and knows what pages there are.
  const router = await page.evaluateHandle(`app.__vue_app__.config.globalProperties.$router`);
  const unseen = new Set(await router.evaluate((router) => router.getRoutes().map(({ path }) => path)));
  const findings = [];
  async function check(name, path, text) {
    if (path) await router.evaluate((router, path) => router.push(path), path);
    await page.getByText(text).first().waitFor();
    unseen.delete(await router.evaluate((router) => router.currentRoute.value.matched[0].path));
    await screenshot(page, `zh-${name}`);
    findings.push(...(await seriousFindings(page)));
  }

  await check('show', `/shows/${show.id}`, '票价');
  await check('queue', `/shows/${show.id}/queue`, '选座购票');
  await check('waiting-list', `/shows/${show.id}/waiting-list`, '加入候补');
  await check('map', `/shows/${show.id}/seats`, '确认选座');
  await page.getByText('列表选座').click();
  await check('list', null, '座位图');
  const hold = await buyer.hold({ seats: [96] });
  await check('schedule', '/', '热卖中');
  await check('checkout', `/shows/${show.id}/checkout`, '座位与观赛人');
  await page.getByText('添加观赛人').click();
  await check('attendee', null, '证件号码');
  await check('pay', `/orders/${(await buyer.order(hold)).id}`, '支付方式');
  await check('result', `/orders/${order.id}/result`, '查看电子票');
  await check('refund', `/orders/${order.id}/refund`, '选择要退的票');
  await check('fapiao', `/orders/${order.id}/fapiao`, '发票抬头');
  await check('orders', '/orders', '已出票');
  await check('wallet', '/tickets', '待入场');
  await check('ticket', `/tickets/${tickets[0].id}`, '截图无效');
  await check('shared', await pathOf(shareTicket, tickets[0]), '请收藏本页');
  await check('transfer', await pathOf(offerTransfer, tickets[1]), '你发起的转赠');
  await check('inbox', '/inbox', '出票成功');
  await check('matches', '/live', '未开始');
  await check('live', `/live/${matchId}`, '比赛还没开始');
  await check('big-screen', `/live/${matchId}/screen`, '常规赛');
  await check('standings', `/standings/${show.tournamentId}`, '人气榜');
  await check('attendees', '/attendees', '居民身份证');
  await check('membership', '/membership', '我的等级');
  await check('alerts', '/match-alerts', '赢下一局时');
  await check('account', '/account', '未绑定');
  await check('devices', '/devices', '本机');
  await check('privacy', '/privacy', '下载我的数据');
  await check('terms', '/terms', '尚未发布条款');
  await check('not-found', '/nowhere', '已被移走');
  await check('wechat', '/wechat/return', '暂时跳过');
  await check('me', '/me', '退出登录');
  await page.getByText('退出登录').click();
  await check('question', null, '再想想');
  await page.getByRole('dialog').getByText('退出登录').click();
  await page.getByText('还未登录').waitFor();
  await check('sign-in', '/sign-in', '获取验证码');
  expect({ findings, unseen: [...unseen] }).toEqual({ findings: [], unseen: [] });
}, 120_000);
