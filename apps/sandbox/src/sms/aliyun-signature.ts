import { createHash, createHmac } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import { stringify } from 'node:querystring';
import { MINUTE_MS, type Fields } from '../formats';
import { ALIYUN } from '../keys';

const ALGORITHM = 'ACS3-HMAC-SHA256';

/** Aliyun's code for what is wrong with a call, if anything is. */
export function faultInCall(
  secret: string,
  query: Fields,
  form: Fields,
  headers: IncomingHttpHeaders,
): string | undefined {
  const [, keyId, names = '', signature] =
    /^ACS3-HMAC-SHA256 Credential=(.*),SignedHeaders=(.*),Signature=(.*)$/.exec(headers.authorization ?? '') ?? [];
  if (keyId !== ALIYUN.accessKeyId) return 'InvalidAccessKeyId.NotFound';
  const fresh = Math.abs(Date.now() - Date.parse(String(headers['x-acs-date']))) < 15 * MINUTE_MS;
  if (!fresh) return 'InvalidTimeStamp.Expired';

  const canonical = [
    'POST',
    '/',
    Object.keys(query)
      .sort()
      .map((name) => `${name}=${percentEncode(query[name] ?? '')}`)
      .join('&'),
    names
      .split(';')
      .map((name) => `${name}:${String(headers[name])}\n`)
      .join(''),
    names,
    sha256(stringify(form)),
  ].join('\n');
  const expected = createHmac('sha256', secret)
    .update(`${ALGORITHM}\n${sha256(canonical)}`)
    .digest('hex');
  return signature === expected ? undefined : 'SignatureDoesNotMatch';
}

function sha256(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}

function percentEncode(text: string): string {
  return encodeURIComponent(text).replace(
    /[!'()*]/g,
    (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`,
  );
}
