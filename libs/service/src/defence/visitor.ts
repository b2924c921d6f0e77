import type { IncomingHttpHeaders } from 'node:http';
import { isIPv4 } from 'node:net';
import { DEVICE_HEADER, DEVICE_PATTERN, FINGERPRINT_HEADER } from '@frontrow/contracts/user';
import ipaddr from 'ipaddr.js';

/** What the defence reads of a request. Every `Call` is one. */
export interface Origin {
  readonly headers: IncomingHttpHeaders;
  readonly ip: string;
}

/** The ways of telling who asks. A script can leave out or invent its device, but not its account or address. */
export interface Visitor {
  account?: string;
  device?: string;
  address?: string;
  /** Browsers with one fingerprint at one address. Phones of one model look alike, so these may be many people. */
  lookalikes?: string;
}

export function visitorOf({ headers, ip }: Origin, account: string | undefined): Visitor {
  const address = readAddress(ip);
  const fingerprint = readToken(headers[FINGERPRINT_HEADER]);
  const lookalikes = fingerprint && address && `${fingerprint}@${address}`;
  return { account, device: readToken(headers[DEVICE_HEADER]), address, lookalikes };
}

/**
 * An IPv4 address, or the /64 of an IPv6 one, since a subscriber is given at least that much.
 * Loopback is nobody's address: it is a proxy that is not trusted yet, and has every fan behind it.
 */
export function readAddress(text: string): string | undefined {
  if (text.startsWith('127.')) return undefined;
  if (!text.includes(':')) return isIPv4(text) ? text : undefined;
  if (!ipaddr.IPv6.isValid(text)) return undefined;
  const address = ipaddr.IPv6.parse(text);
  if (address.isIPv4MappedAddress()) return readAddress(address.toIPv4Address().toString());
  if (address.range() === 'loopback') return undefined;
  return `${new ipaddr.IPv6([...address.parts.slice(0, 4), 0, 0, 0, 0]).toString()}/64`;
}

function readToken(header: unknown): string | undefined {
  return typeof header === 'string' && DEVICE_PATTERN.test(header) ? header : undefined;
}
