import { join } from 'node:path';
import type { Writable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort } from '@frontrow/servers';
import type { ServiceConfig } from '@frontrow/service';
import type { Installation } from '../installation/installation';
import { causeOf } from '../process/exit';
import { servedApps } from './load-app';
import { Part } from './part';
import type { Assignment } from './run-child';
import { startChild, type Child } from './start-child';

const HOST = '127.0.0.1';
const COPIES: Partial<Record<Assignment['app'], number>> = { ticket: 2, order: 2, live: 2 };
const REVIVE_AFTER_MS = 1000;

export type Shape = 'box' | 'cluster';

export interface ProcessOptions {
  shape: Shape;
  /** The public port. */
  port: number;
  /** The built frontrow.js, for a caller that is not itself a bundle. */
  program?: string;
  logTo?: Writable;
  /** Starts again a process that ends without having been told to. */
  revive?: boolean;
}

export interface Copy extends Part<Child> {
  app: Assignment['app'];
  url: string;
  metricsUrl: string;
}

export interface Processes {
  url: string;
  /** Empty for one box, whose apps choose their own ports. */
  peers: ServiceConfig['peers'];
  /** Named `box`, or `gateway`, `user`, `ticket-1`, `ticket-2` and so on. */
  copies: Copy[];
  copy(name: string): Copy;
  stop(): Promise<void>;
}

/** Runs an installation on loopback as child processes: one for the whole box, or one for each copy of each app. */
export async function startProcesses(given: Installation, options: ProcessOptions): Promise<Processes> {
  // Every program's bundle lies in apps/NAME/dist.
  const {
    shape,
    port,
    program = join(__dirname, '../../cli/dist/frontrow.js'),
    logTo = process.stderr,
    revive,
  } = options;
  // Apps hear a fan's address from the gateway.
  const installation = { ...given, trustedProxies: [...given.trustedProxies, HOST] };
  const peers: ServiceConfig['peers'] = {};
  const copies: Copy[] = [];

  const add = async (name: string, app: Assignment['app']): Promise<void> => {
    const isPublic = app === 'gateway' || app === 'box';
    const address = { host: HOST, port: isPublic ? port : await freePort(), metricsPort: await freePort(), peers };
    const assignment = { ...address, app, installation: isPublic ? given : installation };
    const onExit = (): void => void (revive && reviveIfWanted(part, logTo));
    const part: Part<Child> = new Part(name, () => startChild(name, assignment, { program, logTo, onExit }));
    const url = `http://${HOST}:${address.port}`;
    if (!isPublic) (peers[app] ??= []).push(url);
    copies.push(Object.assign(part, { app, url, metricsUrl: `http://${HOST}:${address.metricsPort}/metrics` }));
  };
  for (const app of shape === 'box' ? (['box'] as const) : servedApps) {
    const count = COPIES[app] ?? 1;
    for (let number = 1; number <= count; number++) await add(count > 1 ? `${app}-${number}` : app, app);
  }

  const stop = async (): Promise<void> => void (await Promise.all(copies.map((copy) => copy.stop())));
  try {
    // The others follow the policy of `user`, and would start unready without it.
    await copies.find(({ app }) => app === 'user')?.start();
    await Promise.all(copies.map((copy) => copy.start()));
  } catch (error) {
    await stop();
    throw error;
  }

  const copy = (name: string): Copy => {
    const found = copies.find((each) => each.name === name);
    if (!found) throw new Error(`There is no ${name}, only ${copies.map((each) => each.name).join(', ')}.`);
    return found;
  };
  return { url: `http://${HOST}:${port}`, peers, copies, copy, stop };
}

async function reviveIfWanted(part: Part, logTo: Writable): Promise<void> {
  if (!part.isWanted) return;
  await sleep(REVIVE_AFTER_MS, undefined, { ref: false });
  if (!part.isWanted) return;
  logTo.write(`${part.name} ended, and is being started again.\n`);
  await part.restart().catch((error: unknown) => logTo.write(`${causeOf(error)}\n`));
}
