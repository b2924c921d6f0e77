import { lookup } from 'node:dns';
import { BlockList, isIP, type LookupFunction } from 'node:net';

/** Private, loopback, link-local, shared, multicast and reserved. */
const INTERNAL_IPV4 = networks([
  '0.0.0.0/8',
  '10.0.0.0/8',
  '100.64.0.0/10',
  '127.0.0.0/8',
  '169.254.0.0/16',
  '172.16.0.0/12',
  '192.0.0.0/24',
  '192.168.0.0/16',
  '198.18.0.0/15',
  '224.0.0.0/3',
]);
const GLOBAL_IPV6 = networks(['2000::/3']);
/** Teredo and 6to4 carry an IPv4 address, which may be an internal one. */
const TUNNELS = networks(['2001::/32', '2002::/16']);

export const INTERNAL_ADDRESS = 'INTERNAL_ADDRESS';

export class AddressGuard {
  private readonly permitted: BlockList;

  constructor(permittedNetworks: string[] = []) {
    this.permitted = networks(permittedNetworks);
  }

  allows(address: string): boolean {
    const family = familyOf(address);
    if (this.permitted.check(address, family)) return true;
    if (family === 'ipv4') return !INTERNAL_IPV4.check(address);
    return GLOBAL_IPV6.check(address, family) && !TUNNELS.check(address, family);
  }

  /** A socket skips `lookup` for a numeric host, so that is judged here. */
  refusesHostOf(url: URL): boolean {
    const host = url.hostname.replace(/^\[|\]$/g, '');
    return isIP(host) !== 0 && !this.allows(host);
  }

  /** The socket connects to what this returns, so a name cannot answer one way for the check and another after it. */
  readonly lookup: LookupFunction = (hostname, options, done) => {
    lookup(hostname, { ...options, all: true }, (error, found) => {
      if (error) return done(error, []);
      const allowed = found.filter(({ address }) => this.allows(address));
      const [first] = allowed;
      if (!first) return done(Object.assign(new Error('The address is internal.'), { code: INTERNAL_ADDRESS }), []);
      return options.all ? done(null, allowed) : done(null, first.address, first.family);
    });
  };
}

function familyOf(address: string): 'ipv4' | 'ipv6' {
  return isIP(address) === 4 ? 'ipv4' : 'ipv6';
}

function networks(ranges: string[]): BlockList {
  const list = new BlockList();
  for (const range of ranges) {
    const [address = '', prefix] = range.split('/');
    if (prefix) list.addSubnet(address, Number(prefix), familyOf(address));
    else list.addAddress(address, familyOf(address));
  }
  return list;
}
