/** Waits half as long as the matter has been open, so tries thin out with no counter to store. */
export function backOff(since: Date, leastMs: number, mostMs: number): Date {
  const now = Date.now();
  return new Date(now + Math.min(Math.max((now - since.getTime()) / 2, leastMs), mostMs));
}
