import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import type { Part } from '@frontrow/cli';
import { changeSettings } from '@frontrow/contracts/user';
import type { Client } from '@frontrow/service';
import type { Random } from '../drills/runner/random';
import { eventually } from '../support/eventually';
import { newMatch, Scorer } from './matches';
import { Spectator } from './spectator';

const TRANSPORTS = ['websocket', 'sse', 'polling'] as const;

/** Where the match is played, and how to strike at it. */
export interface Theatre {
  admin: Client;
  /** Clients are spread over these. */
  origins: string[];
  instance: Pick<Part, 'kill'> & { start(): Promise<unknown> };
  /** Nothing is published while `work` runs, and Redis is empty afterwards. */
  withoutRedis(work: () => Promise<void>): Promise<void>;
}

export interface SameScoreOptions {
  random: Random;
  clients: number;
  /** How many times the scorer taps in each of the four acts. */
  taps: number;
  patienceMs?: number;
}

export interface SameScoreOutcome {
  clients: number;
  events: number;
  /** How many clients ended on a snapshot rather than the whole timeline. */
  snapshots: number;
  violations: string[];
}

/** Checks `same-score`: whatever befalls them, all clients end on the events that the scorer was told of. */
export async function playThroughFaults(theatre: Theatre, options: SameScoreOptions): Promise<SameScoreOutcome> {
  const { admin, origins, instance } = theatre;
  const { random, clients, taps, patienceMs = 90_000 } = options;
  await admin.expect(changeSettings, { body: { changes: { venueNetworks: ['127.0.0.1'] } } });
  const scorer = new Scorer(admin, (await newMatch(admin)).id);
  const crowd = Array.from({ length: clients }, (_, index) => {
    const [origin = '', by] = [origins[index % origins.length], TRANSPORTS[index % TRANSPORTS.length]];
    const jitter = random.fork(index);
    return new Spectator({ origin, by, match: scorer.matchId, random: () => jitter.below(1000) / 1000 });
  });

  const play = async (): Promise<void> => {
    for (let tap = 0; tap < taps; tap++) {
      const isCorrection = scorer.events.length > 0 && random.percent(10);
      await scorer.tap(
        isCorrection ? { action: 'correct', points: [1, 1] } : { action: 'point', team: random.percent(50) ? 0 : 1 },
      );
      for (const { client } of crowd) {
        const fate = random.below(100);
        if (fate === 0) client.reconnect();
        // A tunnel: some come out within the events that can be resumed, and some only at the end.
        else if (fate < 3) client.setPaused(fate === 1);
      }
      await sleep(random.below(30));
    }
  };
  const allConnected = (): Promise<void> =>
    eventually(() => {
      if (!crowd.every(({ transport }) => transport)) throw new Error('Not every client could connect.');
    }, patienceMs);
  const differences = (): string[] =>
    crowd.flatMap(({ timeline, wentBack, seq }, index) => {
      const isSame =
        timeline.length > 0 && isDeepStrictEqual(plain(timeline), plain(scorer.events.slice(-timeline.length)));
      if (isSame && !wentBack) return [];
      const fault = wentBack ? 'showed an older event after a newer' : `differs at ${seq} of ${scorer.events.length}`;
      return [`Client ${index} ${fault}.`];
    });
  const agreement = (): Promise<void> =>
    eventually(() => {
      if (differences().length > 0) throw new Error('Not yet.');
    }, patienceMs).catch(() => undefined);

  try {
    await allConnected();
    await play();
    await instance.kill();
    await Promise.all([instance.start(), eventually(() => scorer.tap(), patienceMs).then(play)]);
    await theatre.withoutRedis(play);
    await play();
    for (const { client } of crowd) client.setPaused(false);
    await agreement();
    // Nothing follows the last event to show that it was lost.
    await theatre.withoutRedis(() => scorer.tap({ action: 'status', status: 'finished' }));
    await agreement();
    const snapshots = crowd.filter(({ timeline }) => timeline.length < scorer.events.length).length;
    return { clients, events: scorer.events.length, snapshots, violations: differences() };
  } finally {
    for (const { leave } of crowd) leave();
  }
}

/** Replies and pushes are parsed by different libraries, whose objects need not share a prototype. */
function plain(value: unknown): unknown {
  return JSON.parse(JSON.stringify(value));
}
