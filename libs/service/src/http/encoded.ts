import { createHash } from 'node:crypto';
import type { Readable } from 'node:stream';
import { gzipSync } from 'node:zlib';

const WORTH_COMPRESSING_BYTES = 1024;

/** A public reply that is encoded once for all its readers, and sent with an ETag. */
export class Encoded {
  readonly etag: string;
  private compressed?: Buffer;

  constructor(
    readonly bytes: Buffer,
    readonly cacheControl: string = 'no-cache',
    readonly type: string = 'application/json; charset=utf-8',
  ) {
    this.etag = `W/"${createHash('sha1').update(bytes).digest('base64url')}"`;
  }

  static json(value: object, cacheControl?: string): Encoded {
    return new Encoded(Buffer.from(JSON.stringify(value)), cacheControl);
  }

  get gzipped(): Buffer | undefined {
    if (this.bytes.length < WORTH_COMPRESSING_BYTES || !this.type.startsWith('application/json')) return undefined;
    return (this.compressed ??= gzipSync(this.bytes));
  }
}

/** A reply whose form is not ours to choose: a download, a redirect, or what a payment channel expects. */
export class RawReply {
  constructor(
    readonly status: number,
    readonly headers: Record<string, string>,
    readonly body?: string | Buffer | Readable,
  ) {}
}
