import type { Locator, Page } from 'playwright-core';

/* Steps through the console's venue screens, in English, for any browser test that needs a venue. */

export function button(within: Page | Locator, name: string): Locator {
  return within.getByRole('button', { name, exact: true });
}

/** Fills the open dialog by label, presses `submit`, and waits for the dialog to go. */
export async function submitDialog(page: Page, values: Record<string, string | number>, submit: string): Promise<void> {
  const dialog = page.getByRole('dialog');
  for (const [label, value] of Object.entries(values))
    await dialog.getByLabel(label, { exact: true }).fill(String(value));
  await button(dialog, submit).click();
  await dialog.waitFor({ state: 'hidden' });
}

export async function choose(page: Page, label: string, option: string): Promise<void> {
  // The combobox itself lies under its placeholder.
  await page.locator('.el-select', { has: page.getByRole('combobox', { name: label, exact: true }) }).click();
  await page.getByRole('option', { name: option, exact: true }).click();
}

/** Ends on the venue's page. */
export async function addVenue(page: Page, name: string): Promise<void> {
  await page.goto('/admin/venues');
  await button(page, 'Add a venue').click();
  const names = { 'Name (中文)': '静安体育中心', 'Name (English)': name };
  await submitDialog(
    page,
    { ...names, 'Address (中文)': '汶水路 116 号', 'Address (English)': '116 Wenshui Road' },
    'Save',
  );
  await page.getByRole('heading', { name }).waitFor();
}

export async function addPart(page: Page, kind: string, values: Record<string, string | number>): Promise<void> {
  await button(page, kind).click();
  await submitDialog(page, values, 'Add');
}

async function addName(page: Page, field: 'New tier' | 'New gate', name: string): Promise<void> {
  await page.getByLabel(field).fill(name);
  await page.getByLabel(field).press('Enter');
}

export async function savePlan(page: Page, name: string): Promise<void> {
  await button(page, 'Review and save').click();
  await submitDialog(page, { 'Plan name': name }, 'Save');
  await page.getByRole('heading', { name, level: 1 }).waitFor();
}

/** A venue with the plan "Finals": section Front has 20 VIP seats at gate North, and Back has 36 Standard ones. */
export async function buildVenue(page: Page, name: string): Promise<void> {
  await addVenue(page, name);
  await button(page, 'Build a plan').click();
  await addPart(page, 'Straight block', { Name: 'Front', Rows: 2, 'Seats in a row': 10 });
  await addPart(page, 'Straight block', { Name: 'Back', Rows: 3, 'Seats in a row': 12 });
  await addName(page, 'New tier', 'VIP');
  await addName(page, 'New gate', 'North');
  await choose(page, 'Find a section', 'Front');
  await choose(page, 'Price tier', 'VIP');
  await choose(page, 'Gate', 'North');
  await savePlan(page, 'Finals');
}
