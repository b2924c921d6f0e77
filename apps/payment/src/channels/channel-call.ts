import type { Readable } from 'node:stream';
import { request } from 'undici';
import { type PaymentRequest, type PaymentChannel, type StartResult, type Unknown } from './payment-channel';

/** Shorter than the deadline of a call between apps, so that `order` hears our answer. */
export const DEFAULT_TIMEOUT_MS = 4_000;
const DOWNLOAD_TIMEOUT_MS = 300_000;

export function unknown(reason: string): Unknown {
  return { status: 'unknown', reason };
}

/** A timeout, a broken connection and a reply that cannot be verified all leave the outcome open. */
export async function orUnknown<T>(call: () => Promise<T>): Promise<T | Unknown> {
  try {
    return await call();
  } catch (error) {
    return unknown(String(error));
  }
}

export function refusalToStart(channel: PaymentChannel, { browser }: PaymentRequest): StartResult | undefined {
  if (!channel.browsers.includes(browser.kind)) {
    return { status: 'refused', reason: `${channel.name} does not work in a ${browser.kind} browser` };
  }
  return undefined;
}

export async function download(url: string, headers: Record<string, string> = {}): Promise<Readable> {
  const { statusCode, body } = await request(url, { headers, signal: AbortSignal.timeout(DOWNLOAD_TIMEOUT_MS) });
  if (statusCode === 200) return body;
  await body.dump();
  throw new Error(`The statement's address answered HTTP ${statusCode}`);
}
