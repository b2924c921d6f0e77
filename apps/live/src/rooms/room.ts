import type { Aside } from '@frontrow/live-client/protocol';
import { following, RESUMABLE_EVENTS, SNAPSHOT_EVENTS, type MatchEvent } from '@frontrow/score';
import { Batches, type Gathering } from './batches';
import { Frame } from './frame';
import { inTurns } from './in-turns';

/** A flush costs a write for every viewer, so a burst of events should leave as one. */
const GATHER_EVENTS: Gathering = { lullMs: 30, longestMs: 100 };
const GATHER_ASIDES: Gathering = { lullMs: 500, longestMs: 500 };
/** More than anyone can read in that time. */
const MOST_WAITING_COMMENTS = 10;
const MOST_WAITING_ASIDES = 200;

export interface Spectator {
  send(frame: Frame): void;
  /** Whether earlier frames are still waiting to be written. */
  readonly isBehind: boolean;
}

/** One match on one instance: its last events, and whoever watches them. */
export class Room {
  readonly spectators = new Set<Spectator>();
  /** The last event that the room has accepted, sent or not. */
  seq: number;
  askedForAt = Date.now();
  private readonly catchUps = new Map<number | 'snapshot', Frame>();
  private readonly events = new Batches<MatchEvent>(GATHER_EVENTS, (events) => this.sendEvents(events));
  // A queue of their own, so that no score ever waits behind them.
  private readonly asides = new Batches<Aside>(GATHER_ASIDES, (asides) => this.sendAsides(asides));

  constructor(
    readonly matchId: string,
    private sent: MatchEvent[],
  ) {
    this.seq = sent.at(-1)?.seq ?? 0;
  }

  /** Takes the events that continue the timeline. Returns false if there is a gap before the others. */
  hear(events: MatchEvent[]): boolean {
    this.accept(following(this.seq, events));
    return (events.at(-1)?.seq ?? 0) <= this.seq;
  }

  /** Takes what `match` itself says are the latest events, even if the room has fallen too far behind to join them up. */
  repair(events: MatchEvent[]): void {
    this.accept(events.filter(({ seq }) => seq > this.seq));
  }

  hearAside(aside: Aside): void {
    if (this.asides.size < (aside.kind === 'comment' ? MOST_WAITING_COMMENTS : MOST_WAITING_ASIDES))
      this.asides.add([aside]);
  }

  /** Exactly what follows `after` if the room still has it all, or else a snapshot. */
  catchUp(after: number | undefined): Frame | undefined {
    this.askedForAt = Date.now();
    const missed = after === undefined ? Infinity : (this.sent.at(-1)?.seq ?? 0) - after;
    // A client that comes from a quicker instance is ahead, and drops the repeats that it will get.
    if (missed <= 0) return undefined;
    const key = missed <= this.sent.length ? missed : 'snapshot';
    let frame = this.catchUps.get(key);
    if (!frame) {
      const [type, count] = key === 'snapshot' ? (['snapshot', SNAPSHOT_EVENTS] as const) : (['events', key] as const);
      frame = new Frame({ type, match: this.matchId, events: this.sent.slice(-count) });
      this.catchUps.set(key, frame);
    }
    return frame;
  }

  private accept(events: MatchEvent[]): void {
    this.seq = events.at(-1)?.seq ?? this.seq;
    this.events.add(events);
  }

  private async sendEvents(events: MatchEvent[]): Promise<void> {
    const before = this.sent.at(-1)?.seq ?? 0;
    const unbroken = [...this.sent, ...events].filter(({ seq }, at, all) => seq + all.length - 1 - at === this.seq);
    this.sent = unbroken.slice(-RESUMABLE_EVENTS);
    this.catchUps.clear();
    const frame = this.catchUp(before);
    if (frame) await inTurns(this.spectators, (spectator) => spectator.send(frame));
  }

  private sendAsides(asides: Aside[]): Promise<void> {
    const frame = new Frame({ type: 'asides', match: this.matchId, asides });
    return inTurns(this.spectators, (spectator) => {
      if (!spectator.isBehind) spectator.send(frame);
    });
  }
}
