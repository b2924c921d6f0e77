import { setImmediate as nextTurn } from 'node:timers/promises';

/** About 5 ms of writing. */
const PER_TURN = 1000;

/** Works through a crowd without holding up the requests that share this process. Latecomers are left out. */
export async function inTurns<T>(crowd: Iterable<T>, work: (one: T) => void): Promise<void> {
  let done = 0;
  for (const one of [...crowd]) {
    work(one);
    if (++done % PER_TURN === 0) await nextTurn();
  }
}
