import { setTimeout as sleep } from 'node:timers/promises';

/** Runs `check` until it stops throwing, and returns what it returned. Past the deadline, its last error is thrown. */
export async function eventually<T>(check: () => T | Promise<T>, deadlineMs: number = 30_000): Promise<T> {
  const giveUpAt = Date.now() + deadlineMs;
  for (let pauseMs = 20; ; pauseMs = Math.min(pauseMs * 1.5, 250)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > giveUpAt) throw error;
      await sleep(pauseMs);
    }
  }
}
