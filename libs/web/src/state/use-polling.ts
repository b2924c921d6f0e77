import { onScopeDispose } from 'vue';

/**
 * Runs `poll` about every `everyMs` while the page is in view, and at once when it comes back into view or online.
 * Turns never overlap, a failed one is simply followed by the next, and jitter keeps a crowd out of step.
 */
export function usePolling(poll: () => unknown, everyMs: number | (() => number)): void {
  let ended = false;
  let timer: number | undefined;
  let polling = false;

  function schedule(): void {
    const delayMs = typeof everyMs === 'number' ? everyMs : everyMs();
    if (!ended) timer = window.setTimeout(turn, delayMs * (0.8 + 0.4 * Math.random()));
  }

  async function turn(): Promise<void> {
    if (polling || document.hidden) return;
    clearTimeout(timer);
    polling = true;
    await Promise.allSettled([Promise.resolve().then(poll)]);
    polling = false;
    schedule();
  }

  document.addEventListener('visibilitychange', turn);
  addEventListener('online', turn);
  onScopeDispose(() => {
    ended = true;
    clearTimeout(timer);
    document.removeEventListener('visibilitychange', turn);
    removeEventListener('online', turn);
  });
  schedule();
}
