import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { startStage, type Stage } from '@frontrow/cli/cluster/start-stage';
import type { Configuration } from '@frontrow/cli/configuration/configuration';
import type { Shop } from '@frontrow/e2e/support/buy';
import { Actors, type Actor } from '@frontrow/e2e/support/actors';
import { SandboxClient } from '@frontrow/sandbox';
import type { Run } from './scenario';

export const FRONTROW = join(__dirname, '../../cli/dist/frontrow.js');

/** The installation under test, with its default settings, in processes of its own. */
export interface Arena extends Stage, Shop {
  port: number;
  admin: Actor;
}

export async function openArena({ dir, shape, lifetime }: Run, settings?: Partial<Configuration>): Promise<Arena> {
  console.error('Starting MySQL, Redis and the apps…');
  // The load generator plays the proxy in front, so that every fan has an address of their own.
  const stage = await startStage(
    { dir, shape, configuration: { trustedProxies: ['127.0.0.1'], ...settings } },
    lifetime,
  );
  const actors = new Actors(stage.url, stage.installation.masterKeys);
  const sandbox = new SandboxClient(stage.sandboxUrl);
  return { ...stage, actors, sandbox, port: Number(new URL(stage.url).port), admin: actors.staff('administrator') };
}

async function frontrow({ folder }: Arena, ...args: string[]): Promise<string> {
  return (await promisify(execFile)(process.execPath, [FRONTROW, ...args, '--data', folder.dir])).stdout;
}

/** Throws if a promise was broken, because a figure reached that way is worth nothing. */
export async function auditArena(arena: Arena): Promise<void> {
  console.error((await frontrow(arena, 'audit')).trim());
}
