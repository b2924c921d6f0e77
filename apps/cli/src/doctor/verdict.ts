export interface Verdict {
  /** A warning is right for a rehearsal or a small event. A failure would lose money, data or buyers. */
  status: 'ok' | 'warning' | 'failed';
  detail: string;
}

export const ok = (detail: string): Verdict => ({ status: 'ok', detail });
export const warning = (detail: string): Verdict => ({ status: 'warning', detail });
export const failed = (detail: string): Verdict => ({ status: 'failed', detail });

export const PROBE_DEADLINE_MS = 10_000;

export function isLoopback(url: string): boolean {
  return /^(localhost|127\.[\d.]+|\[::1\])$/.test(new URL(url).hostname);
}
