import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { changeFeed, postCs2State, postPandaScore, postScore, readCoverage } from '@frontrow/contracts/match';
import { listMatches, readFeed, readStandings, scoreMatch } from '@frontrow/contracts/match';
import { issueApiKey } from '@frontrow/contracts/user';
import { TakePost } from '@frontrow/match/feeds/take-post';
import { MatchLog } from '@frontrow/match/scores/match-log';
import { Client } from '@frontrow/service';
import { startTestBox, type TestBox } from '../support/test-box';
import { newMatch, Scorer } from './matches';

const samples = join(__dirname, '../../../../../shared/samples/feeds');
const withSamples = existsSync(samples) ? describe : describe.skip;
const sample = (name: string) => readFileSync(join(samples, name));

let box: TestBox;
let feed: Client;

beforeAll(async () => {
  box = await startTestBox();
  const body = { name: 'Observer', scopes: ['scores' as const], readOnly: false, validForDays: 1 };
  feed = new Client(box.url, (await box.admin.expect(issueApiKey, { body })).token);
});
afterAll(() => box.stop());

const logOf = (matchId: string) => box.service('match').get(MatchLog).after(matchId, 0);
const refusedBy = async (matchId: string) => (await box.admin.expect(readFeed, { params: { matchId } })).refused;
const setFeed = (matchId: string, settings: object) =>
  box.admin.call(changeFeed, {
    params: { matchId },
    body: { overridden: false, swapped: false, pandaScoreId: null, ...settings },
  });
const post = (matchId: string, body: object) => feed.call(postScore, { params: { matchId }, body });
const postCs2 = async (matchId: string, state: object) => {
  const body = Buffer.from(JSON.stringify({ ...state, auth: { token: feed.token } }));
  return (await box.actors.anyone.expect(postCs2State, { params: { matchId }, body })).events;
};
const cs2 = (ct: number, t: number, phase = 'live', round = 'live', names: string[] = []) => ({
  map: { mode: 'competitive', phase, team_ct: { score: ct, name: names[0] }, team_t: { score: t, name: names[1] } },
  round: { phase: round },
});

it('refuses a PandaScore match whose games have no readable position', async () => {
  const { id } = await newMatch(box.admin);
  await setFeed(id, { pandaScoreId: 7 });
  const opponents = [1, 2].map((teamId) => ({ opponent: { id: teamId } }));
  const results = [1, 2].map((teamId) => ({ team_id: teamId, score: 0 }));
  const games = [{ position: 1 }, { position: { toString: 1, valueOf: 1 } }];
  const body = Buffer.from(JSON.stringify({ id: 7, status: 'running', opponents, results, games }));
  expect(await feed.expect(postPandaScore, { body })).toEqual({ linked: 1, refused: 1, events: 0 });
});

describe('the scorer', () => {
  it('plays a match to its end, which shows in its status, statistics and standings', async () => {
    const { id, tournamentId } = await newMatch(box.admin);
    const scorer = new Scorer(box.admin, id);
    for (const action of ['point', 'point', 'win-game', 'next-game', 'point', 'win-game'] as const) {
      await scorer.tap({ action, team: 1 });
    }
    await scorer.tap({ action: 'status', status: 'finished' });

    expect(await logOf(id)).toEqual(scorer.events);
    expect(Math.max(...scorer.events.map((event) => JSON.stringify(event).length))).toBeLessThan(140);
    expect((await box.admin.expect(listMatches, { params: { tournamentId } })).items[0].status).toBe('finished');
    expect(await box.actors.anyone.expect(readCoverage, { params: { matchId: id } })).toMatchObject({
      board: { series: [0, 2] },
      statistics: { points: [0, 3], longestRun: [0, 2] },
    });
    expect((await box.actors.anyone.expect(readStandings, { params: { tournamentId } })).items).toMatchObject([
      { team: { name: { en: 'Tide' } }, won: 1, gamesWon: 2 },
      { lost: 1, gamesLost: 2 },
    ]);

    const late = { after: scorer.events.length, action: 'point', team: 0 } as const;
    expect(await box.admin.call(scoreMatch, { params: { matchId: id }, body: late })).toMatchObject({
      code: 'SCORE_NOT_ALLOWED',
    });
    expect(await refusedBy(id)).toMatchObject([{ source: 'scorer', fault: 'ended' }]);
    await scorer.tap({ action: 'correct', game: 3, series: [1, 2] });
    expect(scorer.events.at(-1)).toMatchObject({ kind: 'correction', status: 'finished', series: [1, 2] });
  });

  it('counts a tap once, however many send it', async () => {
    const { id } = await newMatch(box.admin);
    const tap = { params: { matchId: id }, body: { after: 0, action: 'point', team: 0 } } as const;
    const answers = await Promise.all(Array.from({ length: 6 }, () => box.admin.call(scoreMatch, tap)));
    expect(answers.filter((answer) => 'problem' in answer && answer.code === 'SCORE_MOVED')).toHaveLength(5);
    expect((await logOf(id)).at(-1)?.points).toEqual([1, 0]);
  });
});

describe('the webhook', () => {
  it('numbers simultaneous posts without a gap', async () => {
    const { id } = await newMatch(box.admin);
    await Promise.all(Array.from({ length: 12 }, (_, index) => post(id, { points: [index + 1, 0] })));
    expect((await logOf(id)).map(({ seq }) => seq)).toEqual(Array.from({ length: 13 }, (_, index) => index + 1));
  });

  it('answers posts that share a commit as it would one after another', async () => {
    const reports = [
      { version: 5, points: [3, 1] },
      { version: 4, points: [2, 1] },
      { points: [3, 1] },
      { series: [3, 0] },
      { version: 6, series: [1, 0] },
      { status: 'cancelled' },
      { points: [9, 9] },
    ];
    const posts = box.service('match').get(TakePost);
    const gist = (answer) => answer.problem?.subjects ?? answer.events.map(({ at, ...event }) => event);
    const take = async ({ id }, report) => gist(await posts.run(id, 'webhook', () => report));
    const [apart, together] = [await newMatch(box.admin), await newMatch(box.admin)];
    const expected = [];
    for (const report of reports) expected.push(await take(apart, report));
    expect([expected[1], expected[2], expected[3], expected[6]]).toEqual([['stale'], [], ['impossible'], ['ended']]);

    const locks = jest.spyOn(box.service('match').get(MatchLog), 'lock');
    expect(await Promise.all(reports.map((report) => take(together, report)))).toEqual(expected);
    expect(locks).toHaveBeenCalledTimes(1);
    locks.mockRestore();
  });

  it('refuses and keeps what is stale, impossible or out of turn, and applies none of it', async () => {
    const { id } = await newMatch(box.admin);
    await post(id, { version: 5, points: [3, 1] });
    const bad = [{ version: 4, points: [2, 1] }, { series: [3, 0] }, { series: [3, 0] }];
    for (const body of [...bad, { status: 'scheduled', points: [4, 1] }]) {
      expect(await post(id, body)).toMatchObject({ code: 'SCORE_NOT_ALLOWED' });
    }
    expect((await refusedBy(id)).map(({ fault, times }) => `${fault} ${times}`).sort()).toEqual([
      'impossible 2',
      'stale 1',
      'status 1',
    ]);
    expect(await logOf(id)).toHaveLength(2);
  });

  it('gives way to the scorer until the operator hands back', async () => {
    const { id } = await newMatch(box.admin);
    await post(id, { points: [1, 0] });
    await box.admin.expect(scoreMatch, { params: { matchId: id }, body: { after: 2, action: 'point', team: 1 } });
    expect(await post(id, { points: [2, 1] })).toMatchObject({ problem: { subjects: ['overridden'] } });
    await setFeed(id, { overridden: false });
    expect(await post(id, { points: [2, 1] })).toMatchObject({ events: [{ seq: 4, kind: 'point', team: 0 }] });
  });
});

describe('Counter-Strike 2', () => {
  it('needs a key in the body, and keeps a post that it cannot read', async () => {
    const { id } = await newMatch(box.admin);
    const unsigned = { params: { matchId: id }, body: Buffer.from(JSON.stringify(cs2(1, 0))) };
    expect(await box.actors.anyone.call(postCs2State, unsigned)).toMatchObject({ code: 'SIGN_IN_NEEDED' });
    expect(await postCs2(id, { map: { phase: 'live' } })).toEqual([]);
    expect(await refusedBy(id)).toMatchObject([{ source: 'cs2', fault: 'unreadable' }]);
  });

  it('follows the teams through half-time, overtime and a second map', async () => {
    const { id } = await newMatch(box.admin);
    const states = [cs2(7, 4), cs2(8, 4), cs2(4, 8, 'live', 'freezetime'), cs2(12, 12), cs2(14, 13, 'live', 'over')];
    states.push(cs2(13, 14), cs2(13, 16, 'gameover', 'over'), cs2(13, 16, 'gameover', 'over'));
    const named = [cs2(2, 1, 'live', 'live', ['TIDE', 'Nova']), cs2(13, 5, 'gameover', 'over', ['nova', 'Tide'])];
    for (const state of [...states, ...named]) await postCs2(id, state);

    const log = await logOf(id);
    const points = log.filter(({ kind }) => kind === 'point').map((event) => event.points.join(':'));
    expect(points).toEqual(['7:4', '8:4', '12:12', '13:14', '13:16', '1:2', '13:5']);
    expect(log.filter(({ kind }) => kind === 'correction')).toEqual([]);
    expect(log.at(-1)).toMatchObject({ status: 'break', game: 2, series: [1, 1] });
  });
});

withSamples('real feeds', () => {
  it('replays a CS2 capture: no swap at half-time, restarts as corrections, and nothing from a repeat', async () => {
    const { id } = await newMatch(box.admin);
    const byLine = [[]] as Awaited<ReturnType<typeof postCs2>>[];
    for (const line of String(sample('cs2-gsi-capture.jsonl')).trim().split('\n')) {
      byLine.push(await postCs2(id, JSON.parse(line)));
      expect(await postCs2(id, JSON.parse(line))).toEqual([]);
    }
    expect(byLine[88].at(-1)).toMatchObject({ status: 'break', points: [5, 3] });
    expect(byLine[89]).toMatchObject([{ kind: 'status', status: 'live', points: [5, 3] }]);
    expect(byLine[94]).toMatchObject([{ kind: 'point', team: 0, points: [6, 3] }]);
    const corrected = byLine.flatMap((events, line) =>
      events.some(({ kind }) => kind === 'correction') ? [line] : [],
    );
    // The first two are maps that were left unfinished.
    expect(corrected).toEqual([32, 102, 123, 150, 164]);
    expect(await refusedBy(id)).toEqual([]);
  });

  it("reads an observer's post the way round that the operator set", async () => {
    const { id } = await newMatch(box.admin);
    await setFeed(id, { swapped: true });
    expect((await postCs2(id, JSON.parse(String(sample('cs2-gsi-observer.json'))))).at(-1)?.points).toEqual([1, 2]);
  });

  it('reads PandaScore matches, one of them listed twice', async () => {
    const [running, finished] = [await newMatch(box.admin), await newMatch(box.admin, 5)];
    await setFeed(running.id, { pandaScoreId: 558_412 });
    expect(await setFeed(finished.id, { pandaScoreId: 558_412 })).toMatchObject({ code: 'INVALID_INPUT' });
    await setFeed(finished.id, { pandaScoreId: 1_000_450 });
    for (const name of ['pandascore-matches-running-2020.json', 'pandascore-match-finished-2024.json']) {
      expect(await feed.expect(postPandaScore, { body: sample(name) })).toMatchObject({ linked: 1, refused: 0 });
      expect(await feed.expect(postPandaScore, { body: sample(name) })).toEqual({ linked: 1, refused: 0, events: 0 });
    }
    expect((await logOf(running.id)).at(-1)).toMatchObject({ status: 'live', game: 2, series: [1, 0] });
    const log = await logOf(finished.id);
    expect(log.filter(({ kind }) => kind === 'game-won').map(({ team }) => team)).toEqual([1, 0, 0, 1, 1]);
    expect(log.at(-1)).toMatchObject({ status: 'finished', series: [2, 3] });
  });
});
