// Crowds race through two `ticket` processes that share only MySQL and a Redis of this file's own.
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startChild } from '@frontrow/cli/cluster/start-child';
import { Lifetime } from '@frontrow/cli/process/lifetime';
import { placeOrder } from '@frontrow/contracts/order';
import { addAttendee, withConsent } from '@frontrow/contracts/user';
import { freePort, startRedis } from '@frontrow/servers';
import { Redis } from 'ioredis';
import { Buyer, newPerson } from '../support/buy';
import { createShowOnSale } from '../support/shows';
import { stadiumLayout } from '../support/stadium';
import { startTestBox } from '../support/test-box';
import { tally, times } from './outcomes';

const FANS = 300;
const program = join(__dirname, '../../../cli/dist/frontrow.js');
const lifetime = new Lifetime();
const plan = stadiumLayout(2 * FANS + 2);
let box, redis, urls;

beforeAll(async () => {
  const dir = await mkdtemp(join(tmpdir(), 'frontrow-races-'));
  lifetime.defer(() => rm(dir, { recursive: true }));
  redis = await lifetime.keep(startRedis({ dir }));
  // The rate limit would turn away most of one account's crowd before the cap had to.
  const settings = { purchaseWritesPerSecond: 1000 };
  box = await lifetime.keep(startTestBox({ settings, installation: { redisUrl: redis.url } }));
  const startCopy = async (name) => {
    const address = { host: '127.0.0.1', port: await freePort(), metricsPort: await freePort(), peers: box.peers };
    const assignment = { ...address, app: 'ticket', installation: box.installation };
    const child = await startChild(name, assignment, { program, logTo: process.stderr, onExit() {} });
    lifetime.defer(() => process.kill(child.pid, 'SIGKILL'));
    return `http://127.0.0.1:${address.port}`;
  };
  urls = await Promise.all(['ticket-1', 'ticket-2'].map(startCopy));
  box.peers.ticket = urls;
});
afterAll(() => lifetime.stop());

/** Empties Redis again and again for as long as the race lasts. */
async function whileEmptying(race) {
  const client = new Redis(redis.url);
  const emptying = setInterval(() => client.flushall(), 5);
  try {
    return await race();
  } finally {
    clearInterval(emptying);
    await client.quit();
  }
}

const holdVia = (buyer, index, seats) =>
  buyer.tryHold({ seats }, undefined, box.actors.fan(buyer.fan.id, urls[index % 2]));

async function admitted(count, maxPerAccount) {
  const { show } = await createShowOnSale(box, { plan, maxPerAccount });
  const buyers = times(count, () => new Buyer(box, show));
  await Promise.all(buyers.map((buyer) => buyer.admission()));
  const countOf = async (table) => {
    const sql = `SELECT COUNT(*) AS count FROM ${table} WHERE liveShowId = ?`;
    return (await box.database('ticket').row(sql, [show.id])).count;
  };
  return { buyers, countOf };
}

describe.each([
  ['up', (race) => race()],
  ['emptied in mid-race', whileEmptying],
  ['stopped', (race) => redis.stop().then(race)],
])('with Redis %s', (_, run) => {
  test(`${FANS} fans want one seat, and one gets it`, async () => {
    const { buyers, countOf } = await admitted(FANS);
    const answers = await run(() => Promise.all(buyers.map((buyer, index) => holdVia(buyer, index, [7]))));
    expect(tally(answers)).toEqual({ won: 1, SEAT_TAKEN: FANS - 1 });
    expect(await countOf('hold')).toBe(1);
  });

  test(`${FANS} accounts order for one document, and one succeeds`, async () => {
    const { buyers, countOf } = await admitted(FANS);
    const person = newPerson();
    const orders = await Promise.all(
      buyers.map(async (buyer, seat) => {
        const { id: holdId } = await buyer.hold({ seats: [seat] });
        const { id: attendeeId } = await buyer.fan.expect(addAttendee, { body: withConsent(person) });
        return () => buyer.fan.call(placeOrder, { body: { holdId, lines: [{ seat, attendeeId }] } });
      }),
    );
    const answers = await run(() => Promise.all(orders.map((order) => order())));
    expect(tally(answers)).toEqual({ won: 1, DOCUMENT_TAKEN: FANS - 1 });
    expect(await countOf('line')).toBe(1);
  });

  test(`an account asks ${FANS} times for the rest of its cap, and gets it once`, async () => {
    const { buyers, countOf } = await admitted(1, 2);
    const [buyer] = buyers;
    const holdAndOrder = async (index) => {
      const hold = await holdVia(buyer, index, [2 * index, 2 * index + 1]);
      return hold.seats ? buyer.tryOrder(hold) : hold;
    };
    const { won, ...refused } = tally(await run(() => Promise.all(times(FANS, holdAndOrder))));
    expect(won).toBe(1);
    expect((refused.HOLD_OPEN ?? 0) + (refused.CAP_REACHED ?? 0)).toBe(FANS - 1);
    expect(await countOf('line')).toBe(2);
  });
});
