import { createHash } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import type { Readable } from 'node:stream';
import { gzipSync } from 'node:zlib';

const WORTH_COMPRESSING_BYTES = 1024;

/** The caching of what a whole crowd polls: a CDN may keep it for a second, and `RecentPolls` for a moment. */
export const POLLED = 'public, max-age=0, s-maxage=1';

/** Or a browser might take an uploaded image or a user's text for a script. */
export const NO_SNIFFING = { 'x-content-type-options': 'nosniff' };

/** A reply whose form is not ours to choose: a download, a redirect, or what a payment channel expects. */
export class RawReply<Body = string | Buffer | Readable> {
  constructor(
    readonly status: number,
    readonly headers: Record<string, string>,
    readonly body?: Body,
  ) {}
}

/** A public reply that is encoded once for all its readers, and sent with an ETag. */
export class Encoded {
  private readonly unchanged: RawReply<Buffer>;
  private readonly plain: RawReply<Buffer>;
  private gzipped?: RawReply<Buffer>;

  constructor(
    readonly bytes: Buffer,
    readonly cacheControl: string = 'no-cache',
    readonly type: string = 'application/json; charset=utf-8',
  ) {
    const etag = `W/"${createHash('sha1').update(bytes).digest('base64url')}"`;
    this.unchanged = new RawReply(304, { etag, 'cache-control': cacheControl, vary: 'accept-encoding' });
    this.plain = this.carrying(bytes);
  }

  static json(value: object, cacheControl?: string): Encoded {
    return new Encoded(Buffer.from(JSON.stringify(value)), cacheControl);
  }

  replyTo(headers: IncomingHttpHeaders): RawReply<Buffer> {
    if (headers['if-none-match'] === this.unchanged.headers.etag) return this.unchanged;
    const isWorthIt = this.bytes.length >= WORTH_COMPRESSING_BYTES && this.type.startsWith('application/json');
    if (!isWorthIt || !headers['accept-encoding']?.includes('gzip')) return this.plain;
    return (this.gzipped ??= this.carrying(gzipSync(this.bytes), { 'content-encoding': 'gzip' }));
  }

  private carrying(body: Buffer, more: Record<string, string> = {}): RawReply<Buffer> {
    const content = { 'content-type': this.type, 'content-length': String(body.length), ...NO_SNIFFING, ...more };
    return new RawReply(200, { ...this.unchanged.headers, ...content }, body);
  }
}
