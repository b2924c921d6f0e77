import { once } from 'node:events';
import { configFor } from '@frontrow/cli';
import { pollLive } from '@frontrow/contracts/live';
import { addCommentary, cheerTeam, muteAuthor, readCoverage, readModeration } from '@frontrow/contracts/match';
import { sendComment, unmuteFan } from '@frontrow/contracts/match';
import { listNotices } from '@frontrow/contracts/notify';
import { changeFollow, changeMatchAlert, defaultSettings } from '@frontrow/contracts/user';
import { readReadingPosition, saveReadingPosition } from '@frontrow/contracts/user';
import { liveApp } from '@frontrow/live';
import { Audience } from '@frontrow/live/audience/audience';
import { MatchLog } from '@frontrow/match/scores/match-log';
import { newId } from '@frontrow/secrets';
import { freePort } from '@frontrow/servers';
import { Pushes, recentEventsName, RedisLink, startService } from '@frontrow/service';
import { WebSocket } from 'ws';
import { Random } from '../drills/runner/random';
import { buy } from '../support/buy';
import { eventually } from '../support/eventually';
import { createShowOnSale } from '../support/shows';
import { startTestBox, type TestBox } from '../support/test-box';
import { newMatch, Scorer } from './matches';
import { playThroughFaults } from './same-score';
import { Spectator } from './spectator';

let box: TestBox;
const leaving: (() => void)[] = [];

beforeAll(async () => {
  box = await startTestBox();
});
beforeEach(() => box.changeSettings({ ...defaultSettings, venueNetworks: ['127.0.0.1'] }));
afterEach(async () => {
  jest.restoreAllMocks();
  for (const leave of leaving.splice(0)) leave();
  await eventually(() => expect(box.service('live').get(Audience).size).toBe(0));
});
afterAll(() => box.stop());

async function watch(seat: { match?: string; token?: string; by?: 'sse' }) {
  const spectator = new Spectator({ origin: box.url, ...seat });
  leaving.push(spectator.leave);
  await eventually(() => expect(spectator.transport).toBeDefined());
  return spectator;
}

/** A bare socket, with the first thing that it was told. */
async function connect({ device = newId(), token = '', autoPong = true } = {}) {
  const url = `${box.url.replace('http', 'ws')}/api/live/socket?device=${device}&page=${newId()}`;
  const socket = new WebSocket(url, ['frontrow', token].filter(Boolean), { autoPong });
  leaving.push(() => socket.terminate());
  const [message] = await once(socket, 'message');
  return { socket, ...JSON.parse(String(message)) };
}

describe('scores', () => {
  it('gives a newcomer 20 events, a returner what it missed of 100, and a storm one read', async () => {
    const scorer = new Scorer(box.admin, (await newMatch(box.admin)).id);
    while (scorer.events.length < 105) await scorer.tap();
    const redis = box.service('match').get(RedisLink);
    await redis.client.del(redis.key(recentEventsName(scorer.matchId)));
    const reads = jest.spyOn(box.service('match').get(MatchLog), 'after');
    const poll = async (cursor: string) =>
      (await box.actors.anyone.expect(pollLive, { query: { watch: [scorer.matchId + cursor] } })).messages;

    const storm = await Promise.all(Array.from({ length: 50 }, () => poll('')));
    expect(reads).toHaveBeenCalledTimes(1);
    expect(storm[49]).toMatchObject([{ type: 'snapshot', events: scorer.events.slice(-20) }]);
    expect(await poll('.5')).toMatchObject([{ type: 'events', events: scorer.events.slice(5) }]);
    expect(await poll('.4')).toMatchObject([{ type: 'snapshot' }]);
    expect(await poll('.105')).toEqual([]);
  });

  it('same-score: two instances, three transports, disconnects, a restart and lost pushes', async () => {
    const address = { host: '127.0.0.1', port: await freePort(), peers: box.peers, background: true };
    const start = () => startService(liveApp, configFor(liveApp, box.installation, address));
    let second = await start();
    const theatre = {
      admin: box.admin,
      origins: [box.url, second.url],
      instance: { kill: () => second.stop(), start: async () => (second = await start()) },
      // Other test files share this Redis, so only what belongs to scores is lost.
      async withoutRedis(work: () => Promise<void>) {
        const lost = jest.spyOn(box.service('match').get(Pushes), 'sendEvents').mockReturnValue();
        await work();
        lost.mockRestore();
        const redis = box.service('match').get(RedisLink);
        for (const key of await redis.client.keys(redis.key(recentEventsName('*')))) await redis.client.del(key);
      },
    };
    const outcome = await playThroughFaults(theatre, {
      random: new Random('7'),
      clients: 60,
      taps: 10,
      patienceMs: 30_000,
    }).finally(() => second.stop());
    expect(outcome).toMatchObject({ events: 43, violations: [] });
  }, 120_000);
});

describe('limits', () => {
  const tooMany = { type: 'refused', code: 'TOO_MANY_CONNECTIONS', retryAfterSeconds: 30 };

  it('refuses a third connection of a device and a sixth of an account', async () => {
    const [device, { token }] = [newId(), box.actors.fan()];
    for (let count = 0; count < 5; count++) {
      expect(await connect({ token, ...(count < 2 && { device }) })).toMatchObject({ type: 'hello', signedIn: true });
    }
    expect(await connect({ device })).toMatchObject(tooMany);
    expect(await connect({ token })).toMatchObject(tooMany);
  });

  it('refuses past the cap of an instance, and past the rate of an address outside the venue', async () => {
    await box.changeSettings({ liveConnectionsPerInstance: 1 });
    await connect();
    expect(await connect()).toMatchObject({ code: 'LIVE_IS_FULL', retryAfterSeconds: 30 });
    await box.changeSettings({ liveConnectionsPerInstance: 100, liveConnectsPerSecond: 1, venueNetworks: [] });
    const answers = await Promise.all(Array.from({ length: 8 }, () => connect()));
    expect(answers).toContainEqual(expect.objectContaining({ code: 'TOO_MANY_REQUESTS', retryAfterSeconds: 1 }));
  });

  it.each([
    [1008, 'hello'],
    [1009, 'a'.repeat(100_000)],
  ])('closes with %i a socket that sends a message', async (code, message) => {
    const { socket } = await connect();
    socket.send(message);
    expect((await once(socket, 'close'))[0]).toBe(code);
  });

  it('closes a socket that misses three pings, and keeps one that answers', async () => {
    await box.changeSettings({ liveHeartbeatMs: 250 });
    const [alive, silent] = [await connect(), await connect({ autoPong: false })];
    await once(silent.socket, 'close');
    expect(alive.socket.readyState).toBe(WebSocket.OPEN);
  });
});

describe('around the score', () => {
  it('pushes commentary, and counts each burst of cheers once, with Redis or without', async () => {
    const params = { matchId: (await newMatch(box.admin)).id };
    const spectator = await watch({ match: params.matchId, by: 'sse' });
    await box.admin.expect(addCommentary, { params, body: { language: 'en', text: 'What a round' } });
    const [fan, burst] = [box.actors.fan(), { params, key: newId(), body: { team: 1, taps: 7 } } as const];
    await fan.expect(cheerTeam, burst);
    await eventually(() => expect(spectator.asides).toContainEqual({ kind: 'cheers', cheers: [0, 7] }));

    jest.spyOn(box.service('match').get(RedisLink).client, 'sadd').mockRejectedValue(new Error('Redis is away'));
    await fan.expect(cheerTeam, burst);
    await fan.expect(cheerTeam, { params, body: { team: 0, taps: 2 } });
    expect(await fan.expect(readCoverage, { params })).toMatchObject({
      cheers: [2, 7],
      commentary: [{ language: 'en' }],
    });
    expect(spectator.asides[0]).toMatchObject({ kind: 'commentary', text: 'What a round' });
  });

  it('takes bullet comments only when enabled, unblocked, unmuted and not too fast', async () => {
    const params = { matchId: (await newMatch(box.admin)).id };
    const [spectator, fan] = [await watch({ match: params.matchId }), box.actors.fan()];
    const say = (text: string) => fan.call(sendComment, { params, body: { text } });
    expect(await say('Go Nova')).toMatchObject({ code: 'COMMENTS_OFF' });
    await box.changeSettings({ commentsEnabled: true, blockedWords: ['scalp'], commentsPerMinute: 4 });
    expect(await say('ＳＣ a.lp here')).toMatchObject({ code: 'COMMENT_BLOCKED' });
    await say('Go Nova');

    const [{ id }] = (await box.admin.expect(readModeration, { params })).comments;
    await box.admin.expect(muteAuthor, { params: { ...params, commentId: id } });
    await eventually(() => expect(spectator.asides).toMatchObject([{ text: 'Go Nova' }, { kind: 'withdrawn', id }]));
    expect(await say('Again')).toMatchObject({ code: 'MUTED' });
    await box.admin.expect(unmuteFan, { params: { accountId: fan.id } });
    expect(await say('Sorry')).toMatchObject({ text: 'Sorry' });
    expect(await say('And more')).toMatchObject({ code: 'TOO_MANY_REQUESTS' });
  });

  it('alerts followers once each, as their switches say, and nudges only their own devices', async () => {
    const { id, slots } = await newMatch(box.admin);
    const [keen, casual, quiet] = [box.actors.fan(), box.actors.fan(), box.actors.fan()];
    const [device, stranger] = [await watch({ token: keen.token }), await watch({ token: box.actors.fan().token })];
    const body = { wanted: true };
    for (const fan of [keen, casual, quiet]) {
      for (const subjectId of [id, slots[0].teamId ?? ''])
        await fan.expect(changeFollow, { params: { subjectId }, body });
    }
    await keen.expect(changeMatchAlert, { params: { alert: 'gameWon' }, body });
    await quiet.expect(changeMatchAlert, { params: { alert: 'matchStarted' }, body: { wanted: false } });

    const scorer = new Scorer(box.admin, id);
    for (const status of ['live', 'break', 'live'] as const) await scorer.tap({ action: 'status', status });
    await scorer.tap({ action: 'win-game', team: 0 });
    const inbox = async (fan: typeof keen) => (await fan.expect(listNotices)).items.map(({ kind }) => kind).sort();
    await eventually(async () => expect(await inbox(keen)).toEqual(['game_won', 'match_started']));
    expect([await inbox(casual), await inbox(quiet)]).toEqual([['match_started'], []]);
    await eventually(() => expect(new Set(device.nudges)).toEqual(new Set(['follows', 'inbox'])));
    expect(stranger.nudges).toEqual([]);

    for (const seq of [4, 2]) await keen.expect(saveReadingPosition, { params: { matchId: id }, body: { seq } });
    expect(await keen.expect(readReadingPosition, { params: { matchId: id } })).toEqual({ seq: 4 });
  });

  it('nudges a buyer when the tickets are issued', async () => {
    const [{ show }, fan] = [await createShowOnSale(box), box.actors.fan()];
    const device = await watch({ token: fan.token });
    await buy(box, show, [0, 1], fan);
    await eventually(() => expect(device.nudges).toContain('purchases'));
  });
});
