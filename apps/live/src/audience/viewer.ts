import type { FanCaller } from '@frontrow/service';
import type { Frame } from '../rooms/frame';
import type { Room, Spectator } from '../rooms/room';

/** On top of what the kernel holds. A viewer who is dropped loses nothing: they resume from their cursor. */
const MOST_UNSENT_BYTES = 128 * 1024;

export interface Identity {
  device: string;
  page: string;
  fan: FanCaller | undefined;
}

/** One open connection. There may be 80,000, so it holds little and owns no timer. */
export abstract class Viewer implements Spectator {
  rooms: Room[] = [];

  constructor(readonly identity: Identity) {}

  get isBehind(): boolean {
    return this.unsentBytes > 0;
  }

  send(frame: Frame): void {
    if (this.unsentBytes > MOST_UNSENT_BYTES) this.drop();
    else this.write(frame);
  }

  /** Called at every heartbeat. */
  abstract checkPulse(): void;
  abstract drop(): void;
  protected abstract write(frame: Frame): void;
  protected abstract get unsentBytes(): number;
}
