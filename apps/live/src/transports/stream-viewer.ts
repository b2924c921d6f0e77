import { PassThrough } from 'node:stream';
import { MISSED_BEATS_TO_CLOSE } from '@frontrow/live-client/protocol';
import { Viewer } from '../audience/viewer';
import type { Frame } from '../rooms/frame';

export class StreamViewer extends Viewer {
  readonly body = new PassThrough();
  private stalledBeats = 0;

  /** An event stream has no way back, so the only sign of life is that it is being read. */
  checkPulse(): void {
    this.stalledBeats = this.isBehind ? this.stalledBeats + 1 : 0;
    if (this.stalledBeats >= MISSED_BEATS_TO_CLOSE) this.drop();
  }

  drop(): void {
    this.body.destroy();
  }

  protected write(frame: Frame): void {
    if (this.body.writable) this.body.write(frame.forStream);
  }

  protected get unsentBytes(): number {
    return this.body.writableLength;
  }
}
