import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { ShowSetup } from '@frontrow/contracts/match';
import { payOrder, placeOrder } from '@frontrow/contracts/order';
import { holdSeats, listTickets } from '@frontrow/contracts/ticket';
import { addAttendee, withConsent } from '@frontrow/contracts/user';
import { Database, openDataSource } from '@frontrow/database';
import { newPerson } from '@frontrow/e2e/support/buy';
import { newPhone } from '@frontrow/e2e/support/sign-in';
import { STADIUM_SEATS } from '@frontrow/e2e/support/stadium';
import { Keyring } from '@frontrow/secrets';
import { Client } from '@frontrow/service';
import { userApp } from '@frontrow/user';
import { Accounts } from '@frontrow/user/accounts/accounts';
import type { Arena } from './arena';
import type { Sample } from './compare';
import { Crowd, shuffledPairs } from './crowd';
import { stadiumOnSale } from './stadiums';

const BUYERS_AT_ONCE = 100;
const POLL_MS = 250;

interface ReadyFan {
  client: Client;
  lines: { seat: number; attendeeId: string }[];
}

/** Fans with phones and attendees, who go through whole purchases of two seats in one stadium. */
export class Buyers {
  private readonly crowd: Crowd;
  private readonly ready: ReadyFan[] = [];
  private readonly pairs = shuffledPairs(STADIUM_SEATS);

  private constructor(
    private readonly arena: Arena,
    private readonly show: ShowSetup,
  ) {
    this.crowd = new Crowd(arena);
  }

  static async open(arena: Arena): Promise<Buyers> {
    return new Buyers(arena, await stadiumOnSale(arena));
  }

  /** Signs fans up until this many are ready. */
  async prepare(count: number): Promise<void> {
    const { databaseUrls, masterKeys } = this.arena.installation;
    const database = new Database(await openDataSource(databaseUrls.user ?? '', userApp.schema));
    const accounts = new Accounts(database, new Keyring(masterKeys));
    const signUp = async (): Promise<void> => {
      const { id } = await database.transaction((tx) => accounts.create(tx, accounts.phoneColumns(newPhone()), 'zh'));
      const client = new Client(this.arena.url, undefined, this.crowd.newFan(this.show, id));
      const lines = [];
      for (const seat of this.pairs.pop() ?? []) {
        lines.push({ seat, attendeeId: (await client.expect(addAttendee, { body: withConsent(newPerson()) })).id });
      }
      this.ready.push({ client, lines });
    };
    while (this.ready.length < count) await Promise.all(Array.from({ length: 20 }, signUp));
    await database.onApplicationShutdown();
  }

  /** Purchases a second. Those begun in time are finished, and the time that takes counts. */
  async buyFor(seconds: number, perSecond: number = Infinity): Promise<Sample & { purchases: number }> {
    const startedAt = performance.now();
    const elapsedMs = (): number => performance.now() - startedAt;
    const tookMs: number[] = [];
    let begun = 0;
    const keepBuying = async (): Promise<void> => {
      for (;;) {
        const dueMs = (1000 * begun++) / perSecond;
        if (Math.max(elapsedMs(), dueMs) >= seconds * 1000) return;
        if (dueMs > elapsedMs()) await sleep(dueMs - elapsedMs());
        const beganMs = elapsedMs();
        await this.buy();
        tookMs.push(elapsedMs() - beganMs);
      }
    };
    await Promise.all(Array.from({ length: BUYERS_AT_ONCE }, keepBuying));
    const p99Ms = tookMs.sort((a, b) => a - b)[Math.floor(tookMs.length * 0.99)];
    return { value: (1000 * tookMs.length) / elapsedMs(), p99Ms, purchases: tookMs.length };
  }

  private async buy(): Promise<void> {
    const fan = this.ready.pop();
    if (!fan) throw new Error('The fans ran out. Prepare more.');
    const { client, lines } = fan;
    const key = randomUUID();
    const seats = lines.map(({ seat }) => seat);
    const hold = await client.expect(holdSeats, { params: { showId: this.show.id }, body: { seats }, key });
    const order = await client.expect(placeOrder, { body: { holdId: hold.id, lines }, key });
    const choice = { channel: 'alipay', browser: 'phone' } as const;
    const { url = '' } = await client.expect(payOrder, { params: { orderId: order.id }, body: choice, key });
    await this.arena.sandbox.pay(url);
    do await sleep(POLL_MS);
    while ((await client.expect(listTickets)).items.length < seats.length);
  }
}
