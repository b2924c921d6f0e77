import { createHash } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { configFor, hoursFromNow } from '@frontrow/cli';
import { Refusal } from '@frontrow/contracts';
import {
  holdSeats,
  joinWaitingList,
  listOwnPlaces,
  PASS_HEADER,
  readQueue,
  readWaitingRoom,
  requestAdmission,
} from '@frontrow/contracts/ticket';
import { Outage } from '@frontrow/database';
import { generateMasterKeys, Keyring } from '@frontrow/secrets';
import { startRedis } from '@frontrow/servers';
import { RedisLink, startService } from '@frontrow/service';
import { placeOf } from '@frontrow/shuffle';
import { ticketApp } from '@frontrow/ticket';
import { Passes } from '@frontrow/ticket/admission/passes';
import { HoldHealth } from '@frontrow/ticket/waiting-room/hold-health';
import { Buyer } from '../support/buy';
import { eventually } from '../support/eventually';
import { createShowOnSale } from '../support/shows';
import { startTestBox } from '../support/test-box';
import { amendSale, Queue } from './queue-steps';

let dir, redis, box, copy;

beforeAll(async () => {
  dir = await mkdtemp(join(tmpdir(), 'frontrow-queue-'));
  redis = await startRedis({ dir });
  box = await startTestBox({ installation: { redisUrl: redis.url }, settings: { purchaseWritesPerSecond: 1000 } });
  const place = { host: '127.0.0.1', port: 0, peers: box.peers, background: true };
  copy = await startService(ticketApp, configFor(ticketApp, box.installation, place));
});
afterAll(async () => {
  await copy.stop();
  await box.stop();
  await redis.stop();
  await rm(dir, { recursive: true });
});

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const ask = (fan, saleId) => fan.call(requestAdmission, { params: { saleId } });

async function roomOf(sale = {}) {
  const { show, saleId } = await createShowOnSale(box, { sale: { waitingRoom: true, ...sale } });
  return { show, saleId, queue: new Queue(box, saleId), params: { saleId } };
}

describe('a queue that opens', () => {
  let show, saleId, queue, params, fans, arrivals, promised, opened;

  beforeAll(async () => {
    ({ show, saleId, queue, params } = await roomOf({ opensAt: hoursFromNow(1) }));
    await queue.fixRate(0);
    fans = times(20, () => box.actors.fan());
  });

  it('gives an account one place, from any device and on any instance', async () => {
    await eventually(() => box.actors.fan(undefined, copy.url).expect(readQueue, { params }));
    const twice = await Promise.all(
      fans.map((fan) => Promise.all([queue.join(fan), queue.join(box.actors.fan(fan.id, copy.url))])),
    );
    for (const [first, second] of twice) expect(second).toEqual(first);
    arrivals = twice.map(([{ arrival }]) => arrival);
    expect(arrivals.toSorted((a, b) => a - b)).toEqual(times(20, (index) => index + 1));
  });

  it("shows the seed's hash before the opening, and the seed only after it", async () => {
    promised = await queue.until({ joined: 20, seed: null, shuffled: null });
    expect(await ask(fans[0], saleId)).toMatchObject({ code: 'NOT_YOUR_TURN' });
    await queue.open();
    opened = await queue.until({ shuffled: 20, called: 0 });
    expect(createHash('sha256').update(opened.seed).digest('hex')).toBe(promised.seedHash);
  });

  it('puts later arrivals behind, in order', async () => {
    for (const place of [21, 22]) expect(placeOf((await queue.join(box.actors.fan())).arrival, opened)).toBe(place);
  });

  it('answers polls without a query for each', async () => {
    const queries = jest.spyOn(box.database('ticket').manager, 'query');
    const startedAt = Date.now();
    await Promise.all(times(200, () => box.actors.anyone.expect(readQueue, { params })));
    const reads = queries.mock.calls.filter(([sql]) => /waiting_room WHERE phaseId|queue_place/.test(sql));
    queries.mockRestore();
    // The shared answer and the job that calls fans each read once a second.
    expect(reads.length).toBeLessThan(3 * (1 + (Date.now() - startedAt) / 1000));
  });

  it('costs nobody their place when Redis is emptied, and lets in exactly those who are called', async () => {
    await box.database('ticket').run('UPDATE waiting_room SET called = 8 WHERE phaseId = ?', [saleId]);
    await box.service('ticket').get(RedisLink).client.flushall();

    await queue.until({ seed: opened.seed, shuffled: 20, joined: 22, called: 8 });
    for (const [index, fan] of fans.entries()) {
      const elsewhere = box.actors.fan(fan.id, copy.url);
      expect((await elsewhere.expect(listOwnPlaces, { params })).items).toMatchObject([{ arrival: arrivals[index] }]);
      expect((await ask(elsewhere, saleId)).code).toBe(
        placeOf(arrivals[index], opened) <= 8 ? undefined : 'NOT_YOUR_TURN',
      );
    }
    await queue.fixRate(null);
    await queue.until({ called: 22 });
  });

  const atPlace = (place) => fans.find((_fan, index) => placeOf(arrivals[index], opened) === place);

  it('begins a turn when the fan wakes, and does not lengthen it for asking again', async () => {
    const wokeAt = Date.now();
    const { expiresAt } = await ask(atPlace(9), saleId);
    expect(Date.parse(expiresAt)).toBeGreaterThanOrEqual(wokeAt + 20 * 60_000);
    expect(await ask(box.actors.fan(atPlace(9).id, copy.url), saleId)).toMatchObject({ expiresAt });
  });

  it('gives no seat for a missing, forged, expired or borrowed pass', async () => {
    const [fan, intruder] = [atPlace(10), box.actors.fan()];
    const { pass } = await ask(fan, saleId);
    const passFrom = (keys, scope, hours) =>
      new Passes(new Keyring(keys)).issue(fan.id, scope, new Date(hoursFromNow(hours))).pass;
    const hold = (who, given) =>
      who.call(holdSeats, {
        params: { showId: show.id },
        body: { seats: [0] },
        headers: given ? { [PASS_HEADER]: given } : {},
      });
    const { masterKeys } = box.installation;
    const otherSale = await createShowOnSale(box);

    expect(await ask(intruder, saleId)).toMatchObject({ code: 'QUEUE_FIRST' });
    const refused = [
      await hold(fan),
      await hold(fan, passFrom(generateMasterKeys(), `${saleId}/queued`, 1)),
      await hold(fan, passFrom(masterKeys, `${saleId}/queued`, -1)),
      await hold(intruder, pass),
      await hold(fan, (await ask(fan, otherSale.saleId)).pass),
    ];
    expect(refused.map(({ code }) => code)).toEqual(times(5, () => 'PASS_NEEDED'));

    const held = await hold(fan, passFrom(masterKeys, `${saleId}/queued`, 1));
    expect(held).toMatchObject({ seats: [0] });
    expect(await new Buyer(box, show, intruder).tryOrder(held)).toBeInstanceOf(Refusal);
  });

  it('sends a fan whose turn is over to the back', async () => {
    const fan = atPlace(1);
    await box.database('ticket').run('UPDATE queue_place SET turnEndsAt = ? WHERE accountId = ?', [new Date(), fan.id]);
    expect(await ask(fan, saleId)).toMatchObject({ code: 'TURN_OVER' });
    expect(await queue.join(fan)).toMatchObject({ arrival: 23, turnEndsAt: null });
  });

  it('slows down when holds fail on any instance', async () => {
    const health = copy.get(HoldHealth);
    await Promise.allSettled(times(10, () => health.watch(Promise.reject(new Outage('Too many writes are waiting.')))));
    await health.report();
    expect((await box.admin.expect(readWaitingRoom, { params })).rooms[0].healthPercent).toBeLessThan(100);
  });

  it('shuffles afresh when the opening is put off', async () => {
    await amendSale(box, saleId, { opensAt: hoursFromNow(1) });
    await queue.join(box.actors.fan());
    expect((await queue.until({ seed: null, called: 0, joined: 24 })).seedHash).not.toBe(promised.seedHash);
  });
});

it('voids the passes that nobody queued for when a waiting room is opened', async () => {
  const { show, saleId } = await createShowOnSale(box);
  const buyer = new Buyer(box, show);
  await buyer.admission();
  await amendSale(box, saleId, { waitingRoom: true });
  expect(await buyer.tryHold({ seats: [0] })).toMatchObject({ code: 'PASS_NEEDED' });
});

it('says when every seat is held or sold, and opens the waiting list to the uncalled only once all are sold', async () => {
  const { show, params } = await roomOf();
  for (const [seats, refusal] of [
    ['held', 'QUEUE_FIRST'],
    ['sold', undefined],
  ]) {
    await box.database('ticket').run('UPDATE seat SET status = ? WHERE showId = ?', [seats, show.id]);
    await eventually(async () =>
      expect(await box.actors.anyone.expect(readQueue, { params })).toMatchObject({ seats }),
    );
    const answer = await box.actors.fan().call(joinWaitingList, { params: { showId: show.id }, body: { size: 1 } });
    expect(answer.code).toBe(refusal);
  }
});

describe('bots that are a hundred times faster than fans', () => {
  const [ACCOUNTS, BOTS, EARLY] = [200, 60, 60];
  const SEED = 'bots and fans';

  /** A fan takes from half a second to a second and a half to act. */
  function newCrowd() {
    return times(ACCOUNTS, (index) => {
      const isBot = index < BOTS;
      const chance = createHash('sha256').update(`${SEED}:${index}`).digest().readUInt32BE() / 2 ** 32;
      return { isBot, client: box.actors.fan(), delayMs: (500 + 1000 * chance) / (isBot ? 100 : 1) };
    });
  }

  /** Everyone acts as soon as they can. Returns the first to be given a pass. */
  async function rush(crowd, saleId) {
    const admitted = [];
    await Promise.all(
      crowd.map(async (one) => {
        await sleep(one.delayMs);
        if (!((await ask(one.client, saleId)) instanceof Refusal)) admitted.push(one);
      }),
    );
    return admitted;
  }

  const botsAmong = (crowd) => crowd.filter(({ isBot }) => isBot).length;

  it('take the early admissions when there is no waiting room', async () => {
    const { saleId } = await createShowOnSale(box);
    expect(botsAmong((await rush(newCrowd(), saleId)).slice(0, EARLY))).toBeGreaterThan(0.9 * EARLY);
  });

  it('get only their share of them in a waiting room', async () => {
    const { saleId, queue } = await roomOf({ opensAt: hoursFromNow(1) });
    const crowd = newCrowd();
    await queue.fixRate(0);
    const sealedSeed = new Keyring(box.installation.masterKeys).seal(SEED);
    await box.database('ticket').run('UPDATE waiting_room SET sealedSeed = ? WHERE phaseId = ?', [sealedSeed, saleId]);
    const places = await Promise.all(crowd.map(({ client, delayMs }) => sleep(delayMs).then(() => queue.join(client))));
    const firstToJoin = crowd.filter((_one, index) => places[index].arrival <= EARLY);
    expect(botsAmong(firstToJoin)).toBeGreaterThan(0.9 * EARLY);

    await queue.open();
    await queue.until({ shuffled: ACCOUNTS });
    // A rate would overshoot by however long the test took to stop it.
    await box.database('ticket').run('UPDATE waiting_room SET called = ? WHERE phaseId = ?', [EARLY, saleId]);
    const admitted = await rush(crowd, saleId);

    const share = BOTS / ACCOUNTS;
    const standardError = Math.sqrt((EARLY * share * (1 - share) * (ACCOUNTS - EARLY)) / (ACCOUNTS - 1));
    expect(admitted).toHaveLength(EARLY);
    expect(Math.abs(botsAmong(admitted) - EARLY * share)).toBeLessThan(3 * standardError);
  });
});
