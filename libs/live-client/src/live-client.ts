import { following, type MatchEvent } from '@frontrow/score';
import { Connection, type ConnectionOptions } from './connection';
import { MOST_WATCHED_MATCHES, type Aside, type LiveMessage, type NudgeTopic } from './protocol';
import type { TransportName } from './transports';

const KEPT_EVENTS = 500;
/** A whole crowd hears `missed` at once, so each device waits its own while before it reads. */
const REFRESH_WITHIN_MS = 3000;

export interface LiveOptions extends ConnectionOptions {
  origin: string;
  /** Random, and the same for every page of one browser. */
  device: string;
  /** Random. Lets the server drop this page's last connection, which a tunnel may have left half open. */
  page: string;
}

export interface Listener {
  /** The match to follow, if any. */
  match?: string;
  /** The timeline, oldest first and without gaps. Its last event is the score. */
  onEvents?(timeline: readonly MatchEvent[]): void;
  onAside?(aside: Aside): void;
  onNudge?(topic: NudgeTopic): void;
  /** Nudges or asides may have been lost, so whatever they keep fresh should be read again. */
  onMissed?(): void;
  /** Undefined while no transport works. */
  onTransport?(transport: TransportName | undefined): void;
}

/** One connection for everything that a page listens to. It is open while anyone listens. */
export class LiveClient {
  private readonly listeners = new Set<Listener>();
  private readonly timelines = new Map<string, readonly MatchEvent[]>();
  private readonly connection: Connection;
  private open?: { matches: string; stop: AbortController };
  private transport?: TransportName;
  private paused = false;

  constructor(private readonly options: LiveOptions) {
    this.connection = new Connection(options, {
      url: (route) => this.url(route),
      receive: (message) => this.receive(message),
      connected: (transport) => {
        this.transport = transport;
        for (const listener of this.listeners) listener.onTransport?.(transport);
      },
    });
  }

  /** Returns the way to stop. */
  listen(listener: Listener): () => void {
    this.listeners.add(listener);
    const timeline = this.timelines.get(listener.match ?? '');
    if (timeline) listener.onEvents?.(timeline);
    if (this.transport) listener.onTransport?.(this.transport);
    this.settleSoon();
    return () => {
      this.listeners.delete(listener);
      this.settleSoon();
    };
  }

  /** A paused client holds no connection, and catches up in one step when it resumes. */
  setPaused(paused: boolean): void {
    this.paused = paused;
    this.settleSoon();
  }

  /** For when the network returns, or the fan signs in or out. */
  reconnect(): void {
    this.open?.stop.abort();
    this.open = undefined;
    this.settleSoon();
  }

  private get matches(): string[] {
    return [...new Set([...this.listeners].flatMap(({ match }) => match ?? []))].slice(0, MOST_WATCHED_MATCHES).sort();
  }

  // A page's listeners come and go together, and should cost one connection between them.
  private settleSoon(): void {
    setTimeout(() => this.settle());
  }

  private settle(): void {
    const { matches } = this;
    for (const match of this.timelines.keys()) if (!matches.includes(match)) this.timelines.delete(match);
    const wanted = this.listeners.size > 0 && !this.paused ? matches.join() : undefined;
    if (wanted === this.open?.matches) return;
    this.open?.stop.abort();
    this.open = wanted === undefined ? undefined : { matches: wanted, stop: new AbortController() };
    if (this.open) void this.connection.keepOpen(this.open.stop.signal);
  }

  private url(route: string): string {
    const query = new URLSearchParams({ device: this.options.device, page: this.options.page });
    for (const match of this.matches) {
      const timeline = this.timelines.get(match);
      query.append('watch', timeline ? `${match}.${timeline.at(-1)?.seq ?? 0}` : match);
    }
    return `${this.options.origin}/api/live/${route}?${query}`;
  }

  private receive(message: LiveMessage): void {
    if (message.type === 'snapshot' || message.type === 'events') return this.advance(message);
    if (message.type === 'missed') setTimeout(() => this.refresh(), Math.random() * REFRESH_WITHIN_MS);
    // Even a first connection comes after the page's own read, and something may have happened in between.
    if (message.type === 'hello') this.refresh();
    for (const listener of this.listeners) {
      if (message.type === 'nudge') listener.onNudge?.(message.topic);
      if (message.type === 'asides' && message.match === listener.match) {
        for (const aside of message.asides) listener.onAside?.(aside);
      }
    }
  }

  private refresh(): void {
    for (const listener of this.listeners) listener.onMissed?.();
  }

  private advance({ type, match, events }: Extract<LiveMessage, { events: unknown }>): void {
    const known = this.timelines.get(match);
    const seq = known?.at(-1)?.seq ?? 0;
    if (known && (events.at(-1)?.seq ?? 0) <= seq) return;

    const next = following(seq, events);
    const continues = next.length > 0 || events.length === 0;
    // The server leaves no gaps. Should one appear all the same, asking again from our cursor fills it.
    if (!continues && type === 'events') return this.reconnect();
    const timeline = continues ? [...(known ?? []), ...next].slice(-KEPT_EVENTS) : events;
    this.timelines.set(match, timeline);
    for (const listener of this.listeners) if (listener.match === match) listener.onEvents?.(timeline);
  }
}
