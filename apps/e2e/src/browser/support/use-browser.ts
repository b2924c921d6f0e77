import type { Language } from '@frontrow/contracts';
import type { Session } from '@frontrow/contracts/user';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { launchChromium } from './chromium';

declare function afterEach(hook: () => unknown): void;
declare function afterAll(hook: () => unknown): void;

const IPHONE = 'Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148';
const phone = { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true, userAgent: IPHONE };
const devices = {
  phone,
  desktop: { viewport: { width: 1360, height: 860 } },
  wechat: { ...phone, userAgent: `${IPHONE} MicroMessenger/8.0.50`, serviceWorkers: 'block' },
} satisfies Record<string, BrowserContextOptions>;

type Device = keyof typeof devices;

export interface Visit extends BrowserContextOptions {
  /** English by default. */
  language?: Language;
  /** Starts signed in to the site that the address is on. */
  session?: Session;
}

/** Each opens the address on a device of its own, whose `goto` then takes paths. */
export type Devices = Record<Device, (url: string, visit?: Visit) => Promise<Page>>;

export function visitOn(device: Device, url: string, visit: Visit = {}): BrowserContextOptions {
  const { language = 'en', session, ...options } = visit;
  const { origin, pathname } = new URL(url);
  const site = /^\/(admin|gate)\//.exec(pathname)?.[0] ?? '/';
  const localStorage = session ? [{ name: `frontrow:${site}session`, value: sessionText(session) }] : [];
  return {
    baseURL: origin,
    locale: language === 'zh' ? 'zh-CN' : 'en-GB',
    // Never a venue's zone, so that a time shown in the browser's own stands out.
    timezoneId: 'America/Los_Angeles',
    reducedMotion: 'reduce',
    storageState: { cookies: [], origins: [{ origin, localStorage }] },
    ...devices[device],
    ...options,
  };
}

/**
 * Call it at the top of a test file. Pages close after each test, which fails if one of them threw or broke the
 * content security policy. The sites must have been built.
 */
export function useBrowser(chromiumArgs: string[] = []): Devices {
  let launching: Promise<Browser> | undefined;
  const faults: string[] = [];

  async function open(device: Device, url: string, visit?: Visit): Promise<Page> {
    const browser = await (launching ??= launchChromium(chromiumArgs));
    const context = await browser.newContext(visitOn(device, url, visit));
    context.setDefaultTimeout(30_000);
    context.on('weberror', (thrown) => faults.push(thrown.error().stack ?? thrown.error().message));
    context.on('console', (message) => {
      // Vue catches what a component throws, and logs it.
      const fault = /Content Security Policy|^\w*Error: /.test(message.text());
      if (fault && message.type() === 'error') faults.push(message.text());
    });
    const page = await context.newPage();
    await page.goto(url);
    return page;
  }

  afterEach(async () => {
    await Promise.all((await launching)?.contexts().map((context) => context.close()) ?? []);
    if (faults.length > 0) throw new Error(`A page failed:\n${faults.splice(0).join('\n')}`);
  });
  afterAll(async () => (await launching)?.close());

  return {
    phone: (url, visit) => open('phone', url, visit),
    desktop: (url, visit) => open('desktop', url, visit),
    wechat: (url, visit) => open('wechat', url, visit),
  };
}

function sessionText({ accessToken, accessExpiresAt, refreshToken }: Session): string {
  return JSON.stringify({ accessToken, accessExpiresAt, refreshToken });
}
