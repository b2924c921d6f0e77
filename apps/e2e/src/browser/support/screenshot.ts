import { join } from 'node:path';
import type { Page } from 'playwright-core';

/** Saves NAME.png in the folder that SCREENSHOTS names. Without it, does nothing. */
export async function screenshot(page: Page, name: string, fullPage: boolean = false): Promise<void> {
  const folder = process.env.SCREENSHOTS;
  if (folder) await page.screenshot({ path: join(folder, `${name}.png`), fullPage, animations: 'disabled' });
}
