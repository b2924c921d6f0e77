import { fork } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { startProcesses } from '@frontrow/cli/cluster/start-processes';
import { Lifetime } from '@frontrow/cli/process/lifetime';
import { postScore } from '@frontrow/contracts/match';
import { newMatch } from '@frontrow/e2e/live/matches';
import { eventually } from '@frontrow/e2e/support/eventually';
import { freePort } from '@frontrow/servers';
import { openArena, type Arena } from '../runner/arena';
import { Audience, MOST_SOCKETS_A_PROCESS, p99 } from '../runner/audience';
import { compare, type Comparison, type Sample } from '../runner/compare';
import { cpuMs, memoryMb } from '../runner/processes';
import type { Run, Scenario } from '../runner/scenario';

const WARM_UP_SOCKETS = 200;
/** Lets V8 give back what starting up or connecting left behind. */
const SETTLE_MS = 12_000;

/** A freshly started server with one match. */
interface Broadcaster {
  pid: number;
  seats: { port: number; matchId?: string };
  /** Makes this many events at once, and gives the last one's number. */
  emit(events: number): Promise<number>;
}

async function ourBroadcaster(arena: Arena): Promise<Broadcaster> {
  const box = arena.copy('box');
  await box.restart();
  // Staff writes wait until a box that has just started has its settings.
  const params = { matchId: (await eventually(() => newMatch(arena.admin))).id };
  await eventually(() => arena.admin.expect(postScore, { params, body: { status: 'live' } }));
  let points = 0;
  // Each post differs from the last, so each is one event whatever order they land in.
  const post = async (): Promise<number> =>
    (await arena.admin.expect(postScore, { params, body: { points: [++points, 0] } })).events.at(-1)?.seq ?? 0;
  const emit = async (events: number): Promise<number> =>
    Math.max(...(await Promise.all(Array.from({ length: events }, post))));
  return { pid: (await box.start()).pid, seats: { port: arena.port, ...params }, emit };
}

async function socketIoBroadcaster(lifetime: Lifetime): Promise<Broadcaster> {
  const port = await freePort();
  const server = fork(join(__dirname, 'socket-io-server.js'), [String(port)]);
  lifetime.defer(() => void server.kill());
  const answer = async (): Promise<number> =>
    (await once(server, 'message', { signal: AbortSignal.timeout(60_000) }))[0];
  await answer();
  const emit = (events: number): Promise<number> => {
    server.send(events);
    return answer();
  };
  return { pid: server.pid ?? 0, seats: { port }, emit };
}

/** Measures a cost on both servers. Ours is the whole box, with its jobs and the writing of each event. */
async function againstSocketIo(
  run: Run,
  cost: (server: Broadcaster, audience: Audience, count: number) => Promise<Sample>,
): Promise<Comparison & { sockets: number }> {
  const arena = await openArena({ ...run, shape: 'box' });
  const { sockets = MOST_SOCKETS_A_PROCESS } = run;
  const side = (start: (lifetime: Lifetime) => Promise<Broadcaster>) => async (): Promise<Sample> => {
    const lifetime = new Lifetime();
    const [server, audience] = [await start(lifetime), new Audience()];
    lifetime.defer(() => audience.stop());
    return cost(server, audience, sockets).finally(() => lifetime.stop());
  };
  const sides = { ours: side(() => ourBroadcaster(arena)), reference: side(socketIoBroadcaster) };
  return { ...(await compare({ ...run, ...sides, lessIsBetter: true })), sockets };
}

function deliveryCost(run: Run, eventsAtOnce: number): Promise<Comparison & { sockets: number }> {
  return againstSocketIo(run, async ({ pid, seats, emit }, audience, count) => {
    await audience.add({ ...seats, count });
    for (let round = 0; round < 3; round++) await audience.reach(await emit(eventsAtOnce));
    const [before, endAt] = [cpuMs(pid), Date.now() + run.seconds * 1000];
    const rounds: number[][] = [];
    while (Date.now() < endAt) rounds.push(await audience.reach(await emit(eventsAtOnce)));
    return {
      value: (1000 * (cpuMs(pid) - before)) / (rounds.length * eventsAtOnce * count),
      p99Ms: p99(rounds.flat()),
    };
  });
}

export const fanout: Scenario = {
  name: 'fanout',
  summary: 'Server CPU for each delivery to 15,000 sockets on one match, against Socket.IO',
  unit: 'µs/delivery',
  target: 2.5,
  measure: (run) => deliveryCost(run, 1),
};

export const fanoutBurst: Scenario = {
  name: 'fanout-burst',
  summary: 'The same with ten events at once',
  unit: 'µs/delivery',
  target: 10,
  measure: (run) => deliveryCost(run, 10),
};

export const socketMemory: Scenario = {
  name: 'socket-memory',
  summary: 'Resident memory for each of 15,000 connections, against Socket.IO',
  unit: 'KB/connection',
  target: 1.7,
  measure: (run) =>
    againstSocketIo(run, async ({ pid, seats, emit }, audience, count) => {
      const settledMb = async (more: number): Promise<number> => {
        await audience.add({ ...seats, count: more });
        await audience.reach(await emit(1));
        await sleep(SETTLE_MS);
        return memoryMb(pid, 'VmRSS');
      };
      const before = await settledMb(WARM_UP_SOCKETS);
      return { value: (1024 * ((await settledMb(count)) - before)) / count };
    }),
};

export const sockets: Scenario = {
  name: 'sockets',
  summary: 'One event to 50,000 sockets on four boxes that share MySQL and Redis, with its delay',
  unit: 'sockets reached',
  target: 1,
  async measure(run) {
    const { lifetime, sockets: wanted = 50_000 } = run;
    const arena = await openArena({ ...run, shape: 'box' });
    const { seats, emit } = await ourBroadcaster(arena);
    const ports = [arena.port];
    while (ports.length < Math.max(2, wanted / MOST_SOCKETS_A_PROCESS)) {
      const port = await freePort();
      await lifetime.keep(startProcesses(arena.installation, { shape: 'box', port }));
      ports.push(port);
    }
    const audience = new Audience();
    lifetime.defer(() => audience.stop());
    for (const port of ports) await audience.add({ ...seats, port, count: Math.ceil(wanted / ports.length) });
    await audience.reach(await emit(1));

    const delaysMs = await audience.reach(await emit(1));
    const [ours, reference] = [delaysMs.length, audience.size];
    return { ours, reference, ratio: ours / reference, p99Ms: p99(delaysMs), servers: ports.length };
  },
};
