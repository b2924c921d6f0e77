import { once } from 'node:events';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

type Stop = () => void | Promise<void>;

/** What has been started, so that it is stopped in reverse order however the work ends. */
export class Lifetime {
  private readonly stops: Stop[] = [];

  constructor(readonly signal: AbortSignal = new AbortController().signal) {}

  /** Throws if a stop was asked for meanwhile, which skips the rest of a start-up. */
  defer(stop: Stop): void {
    this.stops.push(stop);
    this.signal.throwIfAborted();
  }

  async keep<Running extends { stop: Stop }>(starting: Promise<Running>): Promise<Running> {
    const running = await starting;
    this.defer(() => running.stop());
    return running;
  }

  /** One part that fails to stop does not keep the others running. */
  async stop(): Promise<void> {
    try {
      await this.stops.pop()?.();
    } finally {
      if (this.stops.length > 0) await this.stop();
    }
  }
}

/** Runs `work`, then stops what it started. Repeated signals are one request: npm passes on the terminal's Ctrl-C. */
export async function withLifetime<T>(work: (lifetime: Lifetime) => Promise<T>): Promise<T> {
  const controller = new AbortController();
  for (const name of STOP_SIGNALS) process.on(name, () => controller.abort(new Error(`Stopped by ${name}`)));
  // A closed terminal or pipe must not end the process before its servers.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);
  const lifetime = new Lifetime(controller.signal);
  try {
    return await work(lifetime);
  } finally {
    await lifetime.stop();
  }
}

/** Starts a server, and keeps it up until a signal asks it to stop. */
export function runUntilStopped(start: (lifetime: Lifetime) => Promise<void>): Promise<void> {
  return withLifetime(async (lifetime) => {
    const { signal } = lifetime;
    await start(lifetime).catch((error: unknown) => {
      if (!signal.aborted) throw error;
    });
    if (!signal.aborted) await once(signal, 'abort');
    console.error('Stopping…');
  });
}
