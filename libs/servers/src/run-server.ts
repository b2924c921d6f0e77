import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, existsSync, openSync, renameSync } from 'node:fs';
import { findProcess, type RunningProcess, stopProcess } from './processes';
import { causeIn } from './run-tool';
import type { ServerFolder } from './server-folder';
import { waitUntil } from './wait-until';

export const LOG_FILE = 'server.log';
// Long enough for crash recovery on a busy machine.
const START_TIMEOUT_MS = 180_000;

export interface ServerProcess {
  pid: number;
  /** The server was still running from this folder, left by a parent that died. */
  adopted: boolean;
  stop(): Promise<void>;
}

export interface PrivateServer extends ServerProcess {
  url: string;
  port: number;
}

export interface ServerOptions {
  dir: string;
  /** Defaults to the folder's last port while that is free. An adopted server stays on the port it has. */
  port?: number;
  /** Defaults to the one that is installed. */
  binary?: string;
}

export interface Command {
  file: string;
  args: string[];
  argv0?: string;
  env?: NodeJS.ProcessEnv;
}

interface ServerRecipe {
  title: string;
  folder: ServerFolder;
  /** A word of the command line that holds the folder's tag. */
  signature: string;
  /** Writes what the server reads at start. Not called for an adopted server. */
  prepare(): Promise<Command>;
  isReady(): Promise<boolean>;
}

/** Adopts the folder's server if it is still running, and starts it otherwise. */
export async function runServer(recipe: ServerRecipe): Promise<ServerProcess> {
  const survivor = findProcess(recipe.signature);
  if (survivor && (await comesUp(survivor, recipe))) {
    return { pid: survivor.pid, adopted: true, stop: () => stopProcess(survivor) };
  }

  const child = await launch(recipe, await recipe.prepare());
  if (await comesUp(child, recipe)) return { pid: child.pid, adopted: false, stop: () => stopProcess(child) };
  throw startFailure(recipe, causeIn(recipe.folder.read(LOG_FILE) ?? '') ?? 'it ended without a word');
}

/** False if the process ends first, as a survivor does that was already shutting down. */
async function comesUp(running: RunningProcess, recipe: ServerRecipe): Promise<boolean> {
  const settled = await waitUntil(async () => !running.isRunning() || (await recipe.isReady()), START_TIMEOUT_MS);
  if (settled) return running.isRunning();
  await stopProcess(running);
  throw startFailure(recipe, `no answer within ${START_TIMEOUT_MS / 1000} s`);
}

async function launch(recipe: ServerRecipe, { file, args, argv0, env }: Command): Promise<RunningProcess> {
  const logPath = recipe.folder.path(LOG_FILE);
  if (existsSync(logPath)) renameSync(logPath, `${logPath}.previous`);
  const log = openSync(logPath, 'a', 0o600);
  // In a process group of its own the server misses the terminal's Ctrl-C, and serves the apps while they drain.
  const child = spawn(file, args, { argv0, env, cwd: recipe.folder.dir, detached: true, stdio: ['ignore', log, log] });
  closeSync(log);
  if (child.pid === undefined) throw startFailure(recipe, String((await once(child, 'error'))[0]));
  child.unref();
  return { pid: child.pid, isRunning: () => child.exitCode === null && child.signalCode === null };
}

function startFailure({ title, folder }: ServerRecipe, cause: string): Error {
  return new Error(`${title} did not start: ${cause} (log: ${folder.path(LOG_FILE)})`);
}
