import type { Person } from '@frontrow/contracts/user';
import type { SandboxClient } from '@frontrow/sandbox';
import type { Locator, Page } from 'playwright-core';
import { eventually } from '../support/eventually';
import { readQr } from './support';

/** What a fan does on the English site. They use the screens alone, so they run against any installation. */
export class FanSteps {
  constructor(readonly page: Page) {}

  button(name: string | RegExp): Locator {
    return this.page.getByRole('button', { name, exact: true });
  }

  /** From the schedule to the seat map, or to the sign-in page in front of it. */
  async openShow(title: string): Promise<void> {
    await this.page.getByRole('link', { name: title }).first().click();
    await this.button('Choose seats').click();
  }

  async signIn(sandbox: SandboxClient, phone: string): Promise<void> {
    await this.page.getByLabel('Mobile number').fill(phone);
    await this.button('Send code').click();
    await this.page.getByText('The code is on its way').waitFor();
    const code = (await sandbox.sms(phone)).findLast(({ params }) => params.code)?.params.code;
    await this.page.getByLabel('SMS code').fill(code ?? '');
    await this.button('Sign in').click();
  }

  /** Adds the first free seats of the first open row, using the list. */
  async pickSeats(count: number): Promise<void> {
    await this.button('List').click();
    const free = this.page
      .getByRole('group', { name: 'Seats' })
      .getByRole('button', { pressed: false, disabled: false });
    for (let picked = 0; picked < count; picked++) await free.first().click();
  }

  async holdSeats(): Promise<void> {
    await this.button('Continue').click();
    await this.page.getByRole('heading', { name: 'Who is coming' }).waitFor();
  }

  async addAttendee({ name, documentType, documentNumber }: Person): Promise<void> {
    await this.button('Add an attendee').click();
    await this.page.getByLabel('Name, as on the document').fill(name);
    await this.page.getByLabel('Document type').selectOption(documentType);
    await this.page.getByLabel('Document number').fill(documentNumber);
    await this.page.getByLabel('I agree').check();
    await this.button('Save').click();
    await this.button('Save').waitFor({ state: 'hidden' });
  }

  async placeOrder(): Promise<void> {
    await this.button('Place order').click();
    await this.page.getByRole('heading', { name: 'Pay with' }).waitFor();
  }

  async startPayment(channel: 'Alipay' | 'WeChat Pay'): Promise<void> {
    await this.page.getByRole('radio', { name: channel }).check();
    await this.button(/^Pay ¥/).click();
  }

  /** Presses a button of the sandbox's cashier. */
  async atCashier(action: 'Pay' | 'Decline' | 'Give up'): Promise<void> {
    await this.button(new RegExp(`· ${action}$`)).click();
  }

  /** From the payment's result to the first ticket in the wallet. */
  async openTicket(): Promise<void> {
    await this.button('See my tickets').click();
    await this.page.getByRole('link', { name: 'Ready to use' }).first().click();
  }

  /** The text of the QR code on screen. */
  ticketCode(): Promise<string> {
    return eventually(() => readQr(this.page.getByRole('img', { name: 'Entry code' })));
  }

  /** The whole journey, from the schedule and signed out, to one ticket's code. */
  async buyTicket(sandbox: SandboxClient, title: string, phone: string, attendee: Person): Promise<string> {
    await this.openShow(title);
    await this.signIn(sandbox, phone);
    await this.pickSeats(1);
    await this.holdSeats();
    await this.addAttendee(attendee);
    await this.placeOrder();
    await this.startPayment('Alipay');
    await this.atCashier('Pay');
    await this.openTicket();
    return this.ticketCode();
  }
}
