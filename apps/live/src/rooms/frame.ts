import type { LiveMessage } from '@frontrow/live-client/protocol';

const FINAL_TEXT_FRAME = 0x81;

/** A message that is encoded once for each transport, however many people it goes to. */
export class Frame {
  readonly json: string;
  private socketBytes?: Buffer;
  private streamBytes?: Buffer;

  constructor(message: LiveMessage) {
    this.json = JSON.stringify(message);
  }

  /** A whole WebSocket frame. `ws` would build the same one again for every socket. */
  get forSocket(): Buffer {
    if (!this.socketBytes) {
      const payload = Buffer.from(this.json);
      this.socketBytes = Buffer.concat([headerFor(payload.length), payload]);
    }
    return this.socketBytes;
  }

  get forStream(): Buffer {
    return (this.streamBytes ??= Buffer.from(`data:${this.json}\n\n`));
  }
}

/** RFC 6455, section 5.2. */
function headerFor(length: number): Buffer {
  if (length < 126) return Buffer.of(FINAL_TEXT_FRAME, length);
  if (length < 65_536) return Buffer.of(FINAL_TEXT_FRAME, 126, length >> 8, length);
  return Buffer.of(FINAL_TEXT_FRAME, 127, 0, 0, 0, 0, length >> 24, length >> 16, length >> 8, length);
}
