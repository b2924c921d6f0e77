import { gzipSync } from 'node:zlib';
import { launchChromium } from '@frontrow/e2e/browser/support/chromium';
import { visitOn } from '@frontrow/e2e/browser/support/use-browser';
import { signInFan } from '@frontrow/e2e/support/sign-in';
import type { Browser, CDPSession, Page } from 'playwright-core';
import { openArena, type Arena } from '../runner/arena';
import { median } from '../runner/compare';
import type { Scenario } from '../runner/scenario';
import { stadiumOnSale } from '../runner/stadiums';

const SLOWDOWN = 4;
const WANTED_FPS = 50;

/** In the page: true once the map has seats on it and a frame has shown them. It answers taps from then on. */
const UNTIL_DRAWN = `new Promise((resolve) => {
  const look = () => {
    const isDrawn = document.querySelector('.seat-canvas canvas')?.style.width;
    requestAnimationFrame(isDrawn ? () => resolve(performance.now()) : look);
  };
  look();
})`;
const COUNT_FRAMES = `window.frames_ = []; (function count(at) { frames_.push(at); requestAnimationFrame(count); })(performance.now())`;

type Finger = [from: number, to: number];
const pinch = (from: number, to: number): Finger[] => [-1, 1].map((side) => [side * from, side * to]);
const GESTURES: Finger[][] = [
  pinch(25, 110),
  pinch(25, 110),
  [[-110, 110]],
  [[110, -110]],
  pinch(110, 25),
  pinch(110, 25),
];
const STEPS_A_GESTURE = 30;

interface Visit {
  scriptKb: number;
  usableMs: number;
  fps: number;
}

/** Pinches in until seats show, drags across them and back, and pinches out, with the browser's own touch input. */
async function explore(page: Page, devtools: CDPSession, seconds: number): Promise<number> {
  const box = await page.locator('.seat-canvas').boundingBox();
  if (!box) throw new Error('The map is not on screen.');
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 4];
  const view = (): Promise<string> => page.evaluate("String(document.querySelector('.seat-canvas .viewport').__zoom)");
  /** Each finger slides along a level line, between two distances from the middle. */
  const slide = async (fingers: Finger[]): Promise<void> => {
    const touch = (type: 'touchStart' | 'touchMove', share: number): Promise<unknown> => {
      const touchPoints = fingers.map(([from, to], id) => ({ id, x: x + from + (to - from) * share, y }));
      return devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
    };
    const before = await view();
    await touch('touchStart', 0);
    for (let step = 1; step <= STEPS_A_GESTURE; step++) await touch('touchMove', step / STEPS_A_GESTURE);
    await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    if (before === (await view())) throw new Error('A gesture did not move the map.');
  };

  await page.evaluate(COUNT_FRAMES);
  const endAt = Date.now() + seconds * 1000;
  do for (const gesture of GESTURES) await slide(gesture);
  while (Date.now() < endAt);
  return page.evaluate('1000 * (frames_.length - 1) / (frames_.at(-1) - frames_[0])');
}

/** A fan with an empty cache opens the site, a show and its map. */
async function visit(browser: Browser, arena: Arena, seconds: number): Promise<Visit> {
  const options = visitOn('phone', arena.url, { session: await signInFan(arena) });
  const context = await browser.newContext({ ...options, deviceScaleFactor: 2, serviceWorkers: 'block' });
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  const scripts: Promise<Buffer>[] = [];
  page.on('response', (reply) => void (reply.url().endsWith('.js') && scripts.push(reply.body())));
  await page.goto(arena.url);
  const link = page.getByRole('link', { name: 'Nova v Tide' }).first();
  await link.waitFor();
  const scriptKb = (await Promise.all(scripts)).reduce((sum, script) => sum + gzipSync(script).length, 0) / 1000;
  page.removeAllListeners('response');

  await link.click();
  await page.getByRole('button', { name: 'Choose seats' }).waitFor();
  await page.evaluate("addEventListener('click', (event) => (window.tappedAt = event.timeStamp), true)");
  const drawn = page.evaluate<number>(`${UNTIL_DRAWN}.then((at) => at - tappedAt)`);
  await page.getByRole('button', { name: 'Choose seats' }).click();
  const usableMs = await drawn;
  const fps = await explore(page, devtools, seconds);
  await context.close();
  return { scriptKb, usableMs, fps };
}

export const seatMap: Scenario = {
  name: 'seat-map',
  summary:
    'Frames a second on the 62,196-seat map in Chromium at a quarter of its speed, over 50. Build the sites first',
  unit: 'frames/s',
  target: 1,
  async measure(run) {
    const arena = await openArena(run);
    await stadiumOnSale(arena);
    const browser = await launchChromium();
    run.lifetime.defer(() => browser.close());
    const visits: Visit[] = [];
    while (visits.length < run.pairs) visits.push(await visit(browser, arena, run.seconds));
    const typical = (figure: keyof Visit): number => median(visits.map((each) => each[figure]));
    const ours = typical('fps');
    const loading = { firstScreenScriptKb: typical('scriptKb'), usableMs: typical('usableMs') };
    return { ours, reference: WANTED_FPS, ratio: ours / WANTED_FPS, ...loading };
  },
};
