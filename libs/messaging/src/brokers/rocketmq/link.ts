import { setTimeout as sleep } from 'node:timers/promises';
import type { Log } from '@frontrow/service';
import type { BaseClient, BaseClientOptions } from 'rocketmq-client-nodejs';
import { silentLogger, tame } from './tame-client';

/** A proxy with default settings refuses a receive whose deadline is under 5 s. */
const REQUEST_DEADLINE_MS = 6000;
/** The client's own start-up can wait for ever. */
const START_DEADLINE_MS = 2 * REQUEST_DEADLINE_MS;
const LONGEST_PAUSE_MS = 2000;

export interface Site {
  /** `rocketmq://key:secret@host:port`, with `rocketmqs` for TLS. */
  url: string;
  namespace: string;
  log: Log;
}

/**
 * Keeps one client connected, by replacing it whenever it fails. Nothing waits for the broker to be there.
 * A client is for one topic: with more, its start-up can miss the proxy's answer.
 */
export class Link<Client extends BaseClient> {
  private readonly stopping = new AbortController();
  private readonly running: Promise<void>;
  private failures = 0;
  isConnected = false;

  /** `use` has the client until it throws, or returns because `over` was aborted. */
  constructor(
    private readonly site: Site,
    private readonly topic: string,
    private readonly create: (options: BaseClientOptions) => Client,
    private readonly use: (client: Client, over: AbortSignal) => Promise<void>,
  ) {
    this.running = this.run();
  }

  async stop(): Promise<void> {
    this.stopping.abort();
    await this.running;
  }

  private async run(): Promise<void> {
    const { signal } = this.stopping;
    while (!signal.aborted) {
      const error = await this.session();
      if (signal.aborted) return;
      if (this.failures++ === 0)
        this.site.log.warn('RocketMQ is away; the sweep delivers', { topic: this.topic, error });
      await sleep(Math.min(100 * 2 ** this.failures, LONGEST_PAUSE_MS), undefined, { signal }).catch(() => undefined);
    }
  }

  /** Returns what ended it. */
  private async session(): Promise<unknown> {
    const broken = new AbortController();
    const client = this.create(optionsFor(this.site.url));
    const close = tame(client, (cause) => broken.abort(cause));
    try {
      const late = sleep(START_DEADLINE_MS, undefined, { ref: false });
      await Promise.race([client.startup(), late]);
      if (!client.isRunning()) throw new Error('The proxy never sent its settings.');
      if (this.failures > 0) this.site.log.info('RocketMQ is back', { topic: this.topic });
      this.failures = 0;
      this.isConnected = true;
      await this.use(client, AbortSignal.any([broken.signal, this.stopping.signal]));
    } catch (error) {
      broken.abort(error);
    }
    this.isConnected = false;
    await close(broken.signal.aborted);
    return broken.signal.reason;
  }
}

function optionsFor(url: string): BaseClientOptions {
  const { protocol, host, username, password } = new URL(url);
  return {
    endpoints: host,
    sslEnabled: protocol === 'rocketmqs:',
    sessionCredentials: username
      ? { accessKey: decodeURIComponent(username), accessSecret: decodeURIComponent(password) }
      : undefined,
    // The client applies its namespace to sends but not to receives, so ours is part of each name.
    namespace: '',
    requestTimeout: REQUEST_DEADLINE_MS,
    logger: silentLogger,
  };
}
