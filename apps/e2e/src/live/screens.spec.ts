import { postScore } from '@frontrow/contracts/match';
import type { Page } from 'playwright-core';
import { screenshot, seriousFindings, staffSession, useBrowser } from '../browser/support';
import { eventually } from '../support/eventually';
import { signInFan } from '../support/sign-in';
import { startTestBox, type TestBox } from '../support/test-box';
import { newMatch, Scorer } from './matches';

const open = useBrowser();
let box: TestBox;

beforeAll(async () => {
  box = await startTestBox();
  const settings = { commentsEnabled: true, venueNetworks: ['127.0.0.1'] };
  await eventually(() => box.changeSettings(settings));
}, 200_000);
afterAll(() => box.stop());

const showsScore = (page: Page, score: string) => page.locator('.score', { hasText: score }).waitFor();
const connectsBy = (page: Page, transport: string) => page.locator(`[data-transport=${transport}]`).waitFor();
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const setHidden = (page: Page, hidden: boolean) =>
  page.evaluate(`Object.defineProperty(document, 'hidden', { value: ${hidden}, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'))`);

it("keeps two devices of one fan in step with the scorer's console and with each other", async () => {
  const { id } = await newMatch(box.admin);
  const session = await signInFan(box);
  const phone = await open.phone(`${box.url}/live/${id}`, { session, language: 'zh' });
  const laptop = await open.desktop(`${box.url}/live/${id}`, { session });
  const desk = await open.desktop(`${box.url}/admin/scoring/${id}`, { session: await staffSession(box, 'operator') });

  await button(desk, 'Start the match').click();
  for (const [team, score] of Object.entries({ Nova: '1 : 0', Tide: '1 : 1' })) {
    await button(desk, `+1 ${team}`).click();
    for (const page of [phone, laptop]) await showsScore(page, score);
  }
  await phone.getByRole('button', { name: /新星\s*关注/ }).click();
  await laptop.getByRole('button', { name: /Nova\s*Following/, pressed: true }).waitFor();
  await phone.getByRole('button', { name: '为潮汐加油' }).click({ clickCount: 3 });
  await laptop.getByRole('button', { name: 'Cheer for Tide' }).getByText('3').waitFor();
  await phone.getByRole('textbox').fill('<b>新星加油</b>');
  await button(phone, '发送').click();
  await laptop.getByText('<b>新星加油</b>').waitFor();
  await screenshot(desk, 'scorer');

  await setHidden(phone, true);
  await button(desk, 'Correct the score').click();
  await desk.getByLabel('Points of Nova').fill('11');
  await button(desk, 'Save').click();
  await showsScore(laptop, '11 : 1');
  await button(desk, '+1 Nova').click();
  await showsScore(laptop, '12 : 1');
  expect(await phone.locator('.score').innerText()).toBe('1 : 1');
  await screenshot(laptop, 'live-desktop');
  await setHidden(phone, false);
  await phone.getByText('你离开期间有 2 条更新').waitFor();
  await screenshot(phone, 'live-phone', true);
  expect(await seriousFindings(phone)).toEqual([]);

  await desk.getByRole('tab', { name: 'Commentary' }).click();
  await desk.getByLabel('What to say').fill('Match point for Nova');
  await button(desk, 'Publish').click();
  await button(laptop, 'Commentary').click();
  await laptop.getByText('Match point for Nova').waitFor();
  await screenshot(desk, 'scorer-commentary');
  await desk.getByRole('tab', { name: 'Bullet comments' }).click();
  await button(desk, 'Mute for a day').click();
  await button(desk, 'Unmute').waitFor();
  await box.admin.call(postScore, { params: { matchId: id }, body: { series: [5, 0] } });
  await desk.getByRole('tab', { name: 'Feed' }).click();
  await desk.getByText('Impossible in this series').waitFor();
  await screenshot(desk, 'scorer-feed');
  await desk.setViewportSize({ width: 390, height: 844 });
  await screenshot(desk, 'scorer-phone');
  await desk.goto('/admin/scoring');
  await desk.getByRole('link', { name: /Nova/ }).waitFor();
  await screenshot(desk, 'scoring');

  await button(phone, '数据').click();
  await phone.getByText('最长连续得分').waitFor();
  await screenshot(phone, 'live-statistics', true);
  for (const page of [phone, laptop]) await page.goto('/match-alerts');
  await phone.getByRole('switch', { name: '赢下一局' }).click();
  await laptop.getByRole('switch', { name: 'wins a game', checked: true }).waitFor();
  await screenshot(phone, 'match-alerts');
}, 240_000);

it('falls back to an event stream when WebSocket is blocked, and to polling when that is too', async () => {
  const scorer = new Scorer(box.admin, (await newMatch(box.admin)).id);
  await scorer.tap();
  const page = await open.phone(`${box.url}/live`, { serviceWorkers: 'block' });
  await showsScore(page, '1 : 0');
  await screenshot(page, 'live-list');
  await page.routeWebSocket(/live\/socket/, (socket) => socket.close());
  await page.goto(`/live/${scorer.matchId}`);
  await connectsBy(page, 'sse');
  await scorer.tap();
  await showsScore(page, '2 : 0');

  await page.route(/live\/stream/, (route) => route.abort());
  await page.reload();
  await connectsBy(page, 'polling');
  await scorer.tap();
  await showsScore(page, '3 : 0');

  await page.getByRole('button', { name: 'Standings' }).click();
  await page.getByText('Most cheered').waitFor();
  await screenshot(page, 'standings');
  await page.setViewportSize({ width: 1600, height: 900 });
  await page.goto(`/live/${scorer.matchId}/screen`);
  await page.getByText('Nova score').waitFor();
  await screenshot(page, 'big-screen');
}, 240_000);
