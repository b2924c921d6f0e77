export interface ClockReading {
  /** The server's time, from its reply. */
  serverMs: number;
  /** The device's time when it sent the request, and when the reply came. */
  sentAtMs: number;
  receivedAtMs: number;
}

/** How far the server is ahead of this device, to within half the round trip. Store it at every contact. */
export function measureClockOffsetMs({ serverMs, sentAtMs, receivedAtMs }: ClockReading): number {
  return Math.round(serverMs - (sentAtMs + receivedAtMs) / 2);
}

export function serverNowMs(clockOffsetMs: number): number {
  return Date.now() + clockOffsetMs;
}
