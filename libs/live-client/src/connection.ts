import { MISSED_BEATS_TO_CLOSE, type LiveMessage } from './protocol';
import { pause, type Attempt, type Transport, type TransportName } from './transports';

const FIRST_RETRY_MS = 1000;
const LAST_RETRY_MS = 30_000;
/** A proxy that swallows upgrades or buffers streams gives no error, only silence. */
const HELLO_WITHIN_MS = 6000;
/** How long to make do with polling, or without a sign-in, before trying for better. */
const MAKE_DO_MS = 60_000;

export interface ConnectionOptions {
  /** Best first. */
  transports: Transport[];
  /** The fan's current access token. Watching needs none. */
  token?(): Promise<string | undefined>;
  random?(): number;
}

export interface ConnectionUser extends Pick<Attempt, 'url' | 'receive'> {
  connected(by: TransportName | undefined): void;
}

interface Outcome {
  greeted: boolean;
  /** Set by a refusal. */
  retryAfterMs?: number;
}

/** Jittered from the first retry, so that a crowd that was dropped together does not return together. */
export function retryDelayMs(failures: number, random: number): number {
  const ceiling = Math.min(FIRST_RETRY_MS * 2 ** (failures + 1), LAST_RETRY_MS);
  return FIRST_RETRY_MS + random * (ceiling - FIRST_RETRY_MS);
}

/** Keeps a client connected by the best transport that works. */
export class Connection {
  private preferred = 0;

  constructor(
    private readonly options: ConnectionOptions,
    private readonly user: ConnectionUser,
  ) {}

  async keepOpen(stop: AbortSignal): Promise<void> {
    const { random = Math.random } = this.options;
    for (let failures = 0; !stop.aborted; failures++) {
      const { greeted, retryAfterMs = 0 } = await this.tryEach(stop);
      if (greeted) failures = 0;
      await pause(retryAfterMs + retryDelayMs(failures, random()), stop);
    }
  }

  private async tryEach(stop: AbortSignal): Promise<Outcome> {
    const token = await this.options.token?.().catch(() => undefined);
    let retryAfterMs: number | undefined;
    for (const [index, transport] of this.options.transports.entries()) {
      const polls = transport.name === 'polling';
      // A refusal holds for every stream, but polls take no place, so the score goes on meanwhile.
      if (stop.aborted || index < this.preferred || (retryAfterMs !== undefined && !polls)) continue;
      const outcome = await this.attempt(transport, token, polls ? (retryAfterMs ?? MAKE_DO_MS) : undefined, stop);
      retryAfterMs = outcome.retryAfterMs ?? retryAfterMs;
      if (!outcome.greeted) continue;
      this.preferred = polls ? 0 : index;
      return outcome;
    }
    if (!stop.aborted) {
      this.preferred = 0;
      this.user.connected(undefined);
    }
    return { greeted: false, retryAfterMs };
  }

  private async attempt(
    transport: Transport,
    token: string | undefined,
    lastsMs: number | undefined,
    stop: AbortSignal,
  ): Promise<Outcome> {
    const outcome: Outcome = { greeted: false };
    const ending = new AbortController();
    const end = (): void => ending.abort();
    let patienceMs = HELLO_WITHIN_MS;
    let silence = setTimeout(end, patienceMs);
    let expiry: typeof silence | undefined;

    const receive = (message: LiveMessage): void => {
      if (ending.signal.aborted) return;
      if (message.type === 'refused') outcome.retryAfterMs = (message.retryAfterSeconds ?? 30) * 1000;
      if (message.type === 'hello') {
        outcome.greeted = true;
        patienceMs = (MISSED_BEATS_TO_CLOSE + 0.5) * message.beatMs;
        const limitMs = token && !message.signedIn ? MAKE_DO_MS : lastsMs;
        if (limitMs !== undefined) expiry = setTimeout(end, limitMs);
        this.user.connected(transport.name);
      }
      clearTimeout(silence);
      silence = setTimeout(end, patienceMs);
      this.user.receive(message);
    };

    stop.addEventListener('abort', end);
    // Every way of failing has the same remedy.
    await transport.run({ url: this.user.url, token, receive, signal: ending.signal }).catch(() => undefined);
    stop.removeEventListener('abort', end);
    clearTimeout(silence);
    clearTimeout(expiry);
    end();
    return outcome;
  }
}
