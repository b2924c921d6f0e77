import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';

/** How a WebSocket handshake gets from the public port to `live`. */
export abstract class Upgrades {
  abstract readonly filesPerConnection: number;
  abstract forward(request: IncomingMessage, socket: Duplex, head: Buffer): void;
}
