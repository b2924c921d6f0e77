import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import type { Order, Section } from './audience-child';

/** Within what one process may open, and what one server gives to spectators. */
export const MOST_SOCKETS_A_PROCESS = 15_000;
const DEADLINE_MS = 240_000;

/** Spectators on WebSockets, held by child processes. A socket that is refused or dropped fails the run. */
export class Audience {
  private readonly children: ChildProcess[] = [];
  size = 0;

  /** Resolves once all are connected. With `tokens`, one for each, they are signed-in fans. */
  async add(section: Omit<Section, 'first'>): Promise<void> {
    if (section.count > MOST_SOCKETS_A_PROCESS) throw new Error(`Add at most ${MOST_SOCKETS_A_PROCESS} at a time.`);
    const child = fork(join(__dirname, 'audience-child.js'));
    const first = this.size;
    this.children.push(child);
    this.size += section.count;
    await tell(child, { open: { ...section, first } });
  }

  /** Waits until every socket has event `seq`, and gives the delay of each message since the last call. */
  async reach(seq: number): Promise<number[]> {
    return (await Promise.all(this.children.map((child) => tell(child, { reach: seq })))).flat();
  }

  stop(): Promise<void> {
    for (const child of this.children) child.kill();
    return Promise.resolve();
  }
}

export function p99(values: number[]): number {
  return Float64Array.from(values).sort()[Math.ceil(values.length * 0.99) - 1] ?? NaN;
}

async function tell(child: ChildProcess, order: Order): Promise<number[]> {
  const ended = new AbortController();
  const abort = (): void => ended.abort(new Error('Some spectators were refused, dropped or left waiting.'));
  const deadline = setTimeout(abort, DEADLINE_MS);
  child.once('exit', abort).send(order);
  try {
    return (await once(child, 'message', { signal: ended.signal }))[0] as number[];
  } finally {
    clearTimeout(deadline);
    child.off('exit', abort);
  }
}
