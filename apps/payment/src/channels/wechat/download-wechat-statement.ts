import { createHash } from 'node:crypto';
import { pipeline, Transform } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { download, unknown } from '../channel-call';
import type { StatementResult } from '../payment-channel';
import type { WechatPayApi } from './wechat-pay-api';

export async function downloadWechatStatement(api: WechatPayApi, day: string): Promise<StatementResult> {
  const query = new URLSearchParams({ bill_date: day, bill_type: 'ALL', tar_type: 'GZIP' });
  const reply = await api.call<{ download_url: string; hash_value: string }>('GET', `/v3/bill/tradebill?${query}`);
  if (!reply.ok) {
    if (reply.code === 'STATEMENT_CREATING') return { status: 'not-yet' };
    return reply.code === 'NO_STATEMENT_EXIST' ? { status: 'no-business' } : unknown(reply.reason);
  }
  const { href, pathname, search } = new URL(reply.data.download_url);
  const zipped = await download(href, api.headersFor('GET', pathname + search));
  // A failure anywhere destroys the last stream with its error, which is how the reader learns of it.
  const content = pipeline(zipped, createGunzip(), checkSha1(reply.data.hash_value), () => undefined);
  return { status: 'ready', fileName: `wechat-${day}.csv`, content };
}

/** The download is not signed; the hash, from a reply that was, is all that vouches for it. */
function checkSha1(expected: string): Transform {
  const hash = createHash('sha1');
  return new Transform({
    transform(chunk: Buffer, _encoding, done): void {
      hash.update(chunk);
      done(null, chunk);
    },
    flush(done): void {
      const matches = hash.digest('hex') === expected.toLowerCase();
      done(matches ? null : new Error('The statement does not match the hash that WeChat Pay gave for it'));
    },
  });
}
