import type { AppName } from '@frontrow/contracts';
import { Injectable } from '@nestjs/common';
import { Agent } from 'undici';
import { ServiceConfig } from './config';
import { Job } from './jobs';

const PROBE_EVERY_MS = 500;
const PROBE_DEADLINE_MS = 2000;
const SILENT_AFTER_PROBES = 3;
const IDLE_CONNECTION_MS = 2000;

/** Long enough for every caller to probe a stopping copy, and to let go of its idle connections to it. */
export const DRAIN_MS = IDLE_CONNECTION_MS + PROBE_EVERY_MS;

interface Health {
  isReady: boolean;
  isProbing: boolean;
  timeouts: number;
}

/** Knows the addresses of the other apps, and which of them are worth asking first. */
@Injectable()
export class Copies {
  readonly agent = new Agent({
    connect: { timeout: 2000 },
    keepAliveTimeout: IDLE_CONNECTION_MS,
    keepAliveMaxTimeout: IDLE_CONNECTION_MS,
  });
  private readonly watched = new Map<string, Health>();
  private readonly turns = new Map<AppName, number>();

  constructor(private readonly config: ServiceConfig) {}

  /** Every copy of an app, starting from a different one each time. Those that are not ready come last. */
  inTurn(app: AppName): string[] {
    const origins = this.config.peers[app] ?? [];
    if (origins.length < 2) return origins;
    const turn = ((this.turns.get(app) ?? 0) + 1) % origins.length;
    this.turns.set(app, turn);
    const rank = (origin: string): number => (this.healthOf(origin).isReady ? 0 : 1);
    return [...origins.slice(turn), ...origins.slice(0, turn)].sort((a, b) => rank(a) - rank(b));
  }

  /** Whether a copy has stopped answering without closing its port, as a frozen process does. */
  isSilent(origin: string): boolean {
    return this.healthOf(origin).timeouts >= SILENT_AFTER_PROBES;
  }

  /** A copy is watched from the first time that anybody asks about it. */
  private healthOf(origin: string): Health {
    let health = this.watched.get(origin);
    if (!health) this.watched.set(origin, (health = { isReady: true, isProbing: false, timeouts: 0 }));
    return health;
  }

  @Job({ everyMs: PROBE_EVERY_MS, onEveryInstance: true })
  async watch(): Promise<void> {
    // Not awaited: a frozen copy must not delay the news about the others.
    for (const [origin, health] of this.watched) if (!health.isProbing) void this.probe(origin, health);
  }

  private async probe(origin: string, health: Health): Promise<void> {
    const signal = AbortSignal.timeout(PROBE_DEADLINE_MS);
    health.isProbing = true;
    try {
      const { statusCode, body } = await this.agent.request({
        origin,
        method: 'GET',
        path: '/internal/health/ready',
        signal,
      });
      await body.dump();
      health.isReady = statusCode < 300;
    } catch {
      health.isReady = false;
    }
    health.timeouts = signal.aborted ? health.timeouts + 1 : 0;
    health.isProbing = false;
  }

  async onApplicationShutdown(): Promise<void> {
    await this.agent.destroy();
  }
}

const neverConnected = ['ECONNREFUSED', 'EHOSTUNREACH', 'ENOTFOUND', 'EAI_AGAIN', 'UND_ERR_CONNECT_TIMEOUT'];

/** Such a request may go to another copy, whatever it does. */
export function wasNeverSent(error: unknown): boolean {
  const { code = '', isBrokenCircuitError } = error as { code?: string; isBrokenCircuitError?: boolean };
  return isBrokenCircuitError === true || neverConnected.includes(code);
}
