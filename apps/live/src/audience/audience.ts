import type { Refusal } from '@frontrow/contracts';
import { liveIsFull, tooManyConnections } from '@frontrow/contracts/live';
import type { NudgeTopic } from '@frontrow/live-client/protocol';
import { filesForSpectators, Job, Policy } from '@frontrow/service';
import { Injectable } from '@nestjs/common';
import { Gauge, Registry } from 'prom-client';
import { Frame } from '../rooms/frame';
import { inTurns } from '../rooms/in-turns';
import type { Watch } from '../rooms/rooms';
import { Groups } from './groups';
import type { Viewer } from './viewer';

/** Everyone who is connected to this instance. */
@Injectable()
export class Audience {
  private readonly viewers = new Set<Viewer>();
  private readonly byDevice = new Groups<Viewer>();
  private readonly byAccount = new Groups<Viewer>();
  private places = 0;
  private beatAt = Date.now();

  constructor(
    private readonly policy: Policy,
    registry: Registry,
  ) {
    const gauge: Gauge = new Gauge({
      name: 'frontrow_live_connections',
      help: 'Open WebSocket and SSE connections',
      registers: [registry],
      collect: () => gauge.set(this.size),
    });
  }

  async onModuleInit(): Promise<void> {
    this.places = await filesForSpectators();
  }

  get size(): number {
    return this.viewers.size;
  }

  /** Catching up and joining happen in one step, so that no event can fall between them. */
  enter(viewer: Viewer, watches: Watch[]): Refusal | undefined {
    const { device, page, fan } = viewer.identity;
    const replaced = this.byDevice.of(device).find(({ identity }) => identity.page === page);
    if (replaced) this.expel(replaced);
    const refusal = this.refuse(viewer);
    if (refusal) return refusal;

    this.viewers.add(viewer);
    this.byDevice.add(device, viewer);
    if (fan) this.byAccount.add(fan.id, viewer);
    viewer.send(new Frame({ type: 'hello', beatMs: this.policy.settings.liveHeartbeatMs, signedIn: !!fan }));
    viewer.rooms = watches.map(({ room, after }) => {
      const missed = room.catchUp(after);
      if (missed) viewer.send(missed);
      room.spectators.add(viewer);
      return room;
    });
    return undefined;
  }

  leave(viewer: Viewer): void {
    if (!this.viewers.delete(viewer)) return;
    const { device, fan } = viewer.identity;
    this.byDevice.delete(device, viewer);
    if (fan) this.byAccount.delete(fan.id, viewer);
    for (const room of viewer.rooms) room.spectators.delete(viewer);
  }

  nudge(accounts: string[], topic: NudgeTopic): void {
    const frame = new Frame({ type: 'nudge', topic });
    for (const viewer of accounts.flatMap((account) => this.byAccount.of(account))) {
      if (this.policy.isRevoked(viewer.identity.fan?.sessionId ?? '')) this.expel(viewer);
      else viewer.send(frame);
    }
  }

  tellAll(frame: Frame): Promise<void> {
    return inTurns(this.viewers, (viewer) => viewer.send(frame));
  }

  @Job({ everyMs: 250, onEveryInstance: true })
  async beat(): Promise<void> {
    if (Date.now() - this.beatAt < this.policy.settings.liveHeartbeatMs) return;
    this.beatAt = Date.now();
    // A message as well as a ping, because a page cannot see pings.
    const frame = new Frame({ type: 'beat' });
    await inTurns(this.viewers, (viewer) => {
      if (this.policy.isRevoked(viewer.identity.fan?.sessionId ?? '')) return this.expel(viewer);
      viewer.send(frame);
      viewer.checkPulse();
    });
  }

  /** The server waits for its connections to end, and these never would. */
  beforeApplicationShutdown(): void {
    this.places = 0;
    for (const viewer of this.viewers) this.expel(viewer);
  }

  private expel(viewer: Viewer): void {
    this.leave(viewer);
    viewer.drop();
  }

  private refuse({ identity: { device, fan } }: Viewer): Refusal | undefined {
    const { liveConnectionsPerInstance, liveConnectionsPerAccount, liveConnectionsPerDevice } = this.policy.settings;
    if (this.size >= Math.min(liveConnectionsPerInstance, this.places)) return liveIsFull();
    if (this.byDevice.of(device).length >= liveConnectionsPerDevice) {
      return tooManyConnections({ detail: `A device may have ${liveConnectionsPerDevice} connections.` });
    }
    if (fan && this.byAccount.of(fan.id).length >= liveConnectionsPerAccount) {
      return tooManyConnections({ detail: `An account may have ${liveConnectionsPerAccount} connections.` });
    }
    return undefined;
  }
}
