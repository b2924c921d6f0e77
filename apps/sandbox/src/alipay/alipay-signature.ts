import { HOUR_MS, parseBeijingTime, type Fields } from '../formats';
import { ALIPAY } from '../keys';
import type { Signer } from '../signer';

function canonical(fields: Fields): string {
  const names = Object.keys(fields).filter((name) => fields[name]);
  return names
    .sort()
    .map((name) => `${name}=${fields[name]}`)
    .join('&');
}

/** The gateway's code for what is wrong with a request, if anything is. */
export function faultInRequest(signer: Signer, { sign, ...signed }: Fields): string | undefined {
  if (signed.app_id !== ALIPAY.appId) return 'isv.invalid-app-id';
  if (signed.sign_type !== 'RSA2') return 'isv.invalid-signature-type';
  if (!signer.isFromMerchant(canonical(signed), sign)) return 'isv.invalid-signature';
  // Wide enough for any link still in use, and narrow enough to catch a stamp in the wrong zone.
  return Math.abs(Date.now() - parseBeijingTime(signed.timestamp)) < HOUR_MS - 5_000
    ? undefined
    : 'isv.invalid-timestamp';
}

/** Unlike a request's, this signature leaves `sign_type` out. */
export function signForm(signer: Signer, fields: Fields): URLSearchParams {
  const present = Object.entries(fields).filter((entry): entry is [string, string] => Boolean(entry[1]));
  return new URLSearchParams([...present, ['sign_type', 'RSA2'], ['sign', signer.sign(canonical(fields))]]);
}
