import { fork, type ChildProcess } from 'node:child_process';
import type { Writable } from 'node:stream';
import { config } from '../../../../package.json';
import type { Running } from './part';
import type { Assignment } from './run-child';

/** Longer than draining and the last requests take together. */
const STOP_DEADLINE_MS = 30_000;

export interface Child extends Running {
  process: ChildProcess;
}

export interface ChildOptions {
  /** The built frontrow.js. */
  program: string;
  logTo: Writable;
  /** Called if the process ends after it has begun to listen, for whatever reason. */
  onExit(): void;
}

/** Starts a child process for an app, and resolves when it listens. */
export async function startChild(name: string, assignment: Assignment, options: ChildOptions): Promise<Child> {
  // In a process group of its own, so that the terminal's Ctrl-C reaches only the launcher.
  const child = fork(options.program, ['child', name], {
    detached: true,
    execArgv: [config.heap],
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
  });
  let lastWords = '';
  child.stderr?.on('data', (chunk: Buffer) => {
    lastWords = String(chunk).trim();
    if (lastWords !== 'Stopping…') options.logTo.write(chunk);
  });
  const ended = new Promise((resolve) => child.once('close', resolve));

  await new Promise<void>((resolve, reject) => {
    child.on('error', reject).on('message', (word) => (word === 'waiting' ? child.send(assignment) : resolve()));
    void ended.then(() => reject(new Error(`${name} did not start: ${lastWords}`)));
  });
  void ended.then(() => options.onExit());

  return {
    pid: child.pid as number,
    process: child,
    async stop() {
      // SIGCONT lets a frozen process hear the SIGTERM.
      for (const signal of ['SIGTERM', 'SIGCONT'] as const) child.kill(signal);
      const late = setTimeout(() => child.kill('SIGKILL'), STOP_DEADLINE_MS);
      await ended;
      clearTimeout(late);
    },
  };
}
