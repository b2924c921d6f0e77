import type { Duplex } from 'node:stream';
import { MISSED_BEATS_TO_CLOSE } from '@frontrow/live-client/protocol';
import type { WebSocket } from 'ws';
import { Viewer, type Identity } from '../audience/viewer';
import type { Frame } from '../rooms/frame';

export class SocketViewer extends Viewer {
  unansweredPings = 0;

  constructor(
    identity: Identity,
    private readonly webSocket: WebSocket,
    private readonly socket: Duplex,
  ) {
    super(identity);
  }

  checkPulse(): void {
    if (this.unansweredPings++ >= MISSED_BEATS_TO_CLOSE) this.drop();
    else this.webSocket.ping();
  }

  drop(): void {
    this.webSocket.terminate();
  }

  // Without compression `ws` queues nothing of its own, so its control frames cannot land inside ours.
  protected write(frame: Frame): void {
    if (this.webSocket.readyState === this.webSocket.OPEN) this.socket.write(frame.forSocket);
  }

  protected get unsentBytes(): number {
    return this.socket.writableLength;
  }
}
