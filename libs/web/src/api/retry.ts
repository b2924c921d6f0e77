import { ApiError } from './api-error';

const BACK_OFF_MS = [400, 1200, 3000];
/** Nobody watches a spinner for longer. Past this, the refusal is shown with its wait. */
const LONGEST_WAIT_MS = 5000;

/** Tries again when told to come back, and, if doing it twice is harmless, when the outcome is unknown. */
export async function withRetries<Reply>(attempt: () => Promise<Reply>, repeatable: boolean): Promise<Reply> {
  for (const backOffMs of BACK_OFF_MS) {
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof ApiError) || !navigator.onLine) throw error;
      const { status, retryAfterSeconds = 0 } = error.problem;
      const waitMs = Math.max(backOffMs, retryAfterSeconds * 1000);
      const worthRetrying = status === 429 || (repeatable && [0, 502, 503, 504].includes(status));
      if (!worthRetrying || waitMs > LONGEST_WAIT_MS) throw error;
      await new Promise((resolve) => setTimeout(resolve, waitMs * (1 + Math.random() / 2)));
    }
  }
  return attempt();
}
