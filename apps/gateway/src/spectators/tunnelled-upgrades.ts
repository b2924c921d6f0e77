import type { IncomingMessage } from 'node:http';
import { connect } from 'node:net';
import { pipeline, type Duplex } from 'node:stream';
import proxyAddress from '@fastify/proxy-addr';
import { ServiceConfig } from '@frontrow/service';
import { Injectable } from '@nestjs/common';
import { requestHead } from './request-head';
import { Upgrades } from './upgrades';

const CONNECT_WITHIN_MS = 2000;

/** In a cluster: joins the client's socket to one of `live`, and copies bytes between them. */
@Injectable()
export class TunnelledUpgrades extends Upgrades {
  readonly filesPerConnection = 2;
  private readonly isProxy: (address: string, hop: number) => boolean;
  private turn = 0;

  constructor(private readonly config: ServiceConfig) {
    super();
    this.isProxy = proxyAddress.compile(config.trustedProxies);
  }

  forward(request: IncomingMessage, socket: Duplex, head: Buffer): void {
    const addresses = this.config.peers.live ?? [];
    const first = this.turn++ % addresses.length;
    const handshake = requestHead(request, { 'x-forwarded-for': proxyAddress(request, this.isProxy) });
    socket.on('error', () => socket.destroy());
    tunnel(socket, Buffer.concat([handshake, head]), [...addresses.slice(first), ...addresses.slice(0, first)]);
  }
}

function tunnel(client: Duplex, handshake: Buffer, [address, ...others]: string[]): void {
  if (!address || client.destroyed) return void client.destroy();
  const { hostname, port } = new URL(address);
  const upstream = connect({ host: hostname, port: Number(port || 80), noDelay: true, timeout: CONNECT_WITHIN_MS });
  const tryNext = (): void => {
    upstream.destroy();
    tunnel(client, handshake, others);
  };
  upstream.once('error', tryNext).once('timeout', tryNext);
  upstream.once('connect', () => {
    upstream.off('error', tryNext).setTimeout(0).write(handshake);
    const end = (): void => {
      client.destroy();
      upstream.destroy();
    };
    pipeline(client, upstream, end);
    pipeline(upstream, client, end);
  });
}
