import type { MatchEvent } from '@frontrow/score';
import { Job, Log, ReadCache } from '@frontrow/service';
import { Injectable } from '@nestjs/common';
import { History } from './history';
import { Room } from './room';

const CHECK_EVERY_MS = 1500;
const CLOSE_WHEN_IDLE_MS = 60_000;

export interface Watch {
  room: Room;
  /** The client's cursor, if it has one. */
  after: number | undefined;
}

/** The matches that somebody is watching on this instance. */
@Injectable()
export class Rooms {
  private readonly open = new Map<string, Room>();
  private readonly opening = new ReadCache((matchId) => this.load(matchId), { ttlMs: 5000, max: 10_000 });
  private readonly repairing = new Set<Room>();

  constructor(
    private readonly history: History,
    private readonly log: Log,
  ) {}

  get(matchId: string): Room | undefined {
    return this.open.get(matchId);
  }

  /** Opens the rooms that a query's `watch` names. A match that does not exist is passed over. */
  async watched(cursors: string[] = []): Promise<Watch[]> {
    const watches = await Promise.all(
      cursors.map(async (cursor) => {
        const [matchId = '', after] = cursor.split('.');
        const room = this.open.get(matchId) ?? (await this.opening.get(matchId));
        return room ? [{ room, after: after === undefined ? undefined : Number(after) }] : [];
      }),
    );
    return watches.flat();
  }

  hear(matchId: string, events: MatchEvent[]): void {
    const room = this.open.get(matchId);
    if (!room || room.hear(events)) return;
    this.repair(room).catch((error: unknown) => this.log.debug('Left a gap to the next check', { matchId, error }));
  }

  /** No later event reveals that the last one was lost, so `match` is asked anyway. This also stands in for Redis. */
  @Job({ everyMs: CHECK_EVERY_MS, onEveryInstance: true })
  async check(): Promise<void> {
    for (const [matchId, { spectators, askedForAt }] of this.open) {
      if (spectators.size === 0 && Date.now() - askedForAt > CLOSE_WHEN_IDLE_MS) this.open.delete(matchId);
    }
    await Promise.all([...this.open.values()].map((room) => this.repair(room)));
  }

  private async repair(room: Room): Promise<void> {
    if (this.repairing.has(room)) return;
    this.repairing.add(room);
    try {
      room.repair((await this.history.after(room.matchId, room.seq)) ?? []);
    } finally {
      this.repairing.delete(room);
    }
  }

  private async load(matchId: string): Promise<Room | undefined> {
    const events = await this.history.recent(matchId);
    if (events && !this.open.has(matchId)) this.open.set(matchId, new Room(matchId, events));
    return this.open.get(matchId);
  }
}
