import type { IncomingMessage, Server } from 'node:http';
import type { Duplex } from 'node:stream';
import { openLiveSocket } from '@frontrow/contracts/live';
import type { Feature } from '@frontrow/service';
import { requestHead } from './request-head';
import { SpectatorSockets } from './spectator-sockets';
import { TunnelledUpgrades } from './tunnelled-upgrades';
import { Upgrades } from './upgrades';

export const spectators: Feature = {
  providers: [SpectatorSockets, { provide: Upgrades, useClass: TunnelledUpgrades }],
  setUp(app) {
    const [sockets, upgrades] = [app.get(SpectatorSockets), app.get(Upgrades)];
    const server = app.getHttpServer() as Server;
    server.on('upgrade', (request: IncomingMessage, socket: Duplex, head: Buffer) => {
      const isForLive = request.url?.split('?')[0] === openLiveSocket.path;
      if (isForLive && sockets.admit(socket)) return upgrades.forward(request, socket, head);
      // Node sends every request with an Upgrade header here, and Java's HTTP client offers h2c with each callback.
      // So the rest start over as ordinary requests, which also gets a spectator with no place a proper refusal.
      socket.unshift(Buffer.concat([requestHead(request, { upgrade: undefined }), head]));
      server.emit('connection', socket);
    });
  },
};
