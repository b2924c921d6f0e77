import type { IncomingMessage } from 'node:http';
import { parse } from 'node:querystring';
import type { Duplex } from 'node:stream';
import proxyAddress from '@fastify/proxy-addr';
import { notFound, parseQuery, Refusal, unavailable } from '@frontrow/contracts';
import { openLiveSocket } from '@frontrow/contracts/live';
import { isOutage } from '@frontrow/database';
import { SUBPROTOCOL } from '@frontrow/live-client/protocol';
import { Log, ServiceConfig } from '@frontrow/service';
import { Injectable } from '@nestjs/common';
import { WebSocket, WebSocketServer } from 'ws';
import { AdmitViewer, type Admitted } from '../audience/admit-viewer';
import { Audience } from '../audience/audience';
import { Frame } from '../rooms/frame';
import { SocketViewer } from './socket-viewer';

const POLICY_VIOLATION = 1008;

/** Carries its viewer, so that all sockets can share their listeners instead of holding a closure each. */
class ViewerSocket extends WebSocket {
  viewer?: SocketViewer = undefined;
}

function ignore(): void {}

/** Clients have nothing to say. */
function hangUp(this: WebSocket): void {
  this.close(POLICY_VIOLATION, 'This socket takes no messages.');
}

function notePong(this: WebSocket): void {
  const { viewer } = this as ViewerSocket;
  if (viewer) viewer.unansweredPings = 0;
}

@Injectable()
export class AcceptSockets {
  private readonly server = new WebSocketServer({
    noServer: true,
    clientTracking: false,
    maxPayload: 128,
    handleProtocols: () => SUBPROTOCOL,
    WebSocket: ViewerSocket,
  });
  private readonly isProxy: (address: string, hop: number) => boolean;
  private readonly noteClose: (this: WebSocket) => void;

  constructor(
    config: ServiceConfig,
    private readonly admission: AdmitViewer,
    private readonly audience: Audience,
    private readonly log: Log,
  ) {
    this.isProxy = proxyAddress.compile(config.trustedProxies);
    this.noteClose = function () {
      const { viewer } = this as ViewerSocket;
      if (viewer) audience.leave(viewer);
    };
  }

  async accept(request: IncomingMessage, socket: Duplex, head: Buffer): Promise<void> {
    socket.on('error', ignore);
    const admitted = await this.admit(request).catch((error: unknown) => {
      if (!isOutage(error)) this.log.error('Upgrade failed', { error });
      return unavailable();
    });
    socket.off('error', ignore);
    // Even a refusal is upgraded, because a page cannot read the status of a failed handshake.
    this.server.handleUpgrade(request, socket, head, (webSocket) => {
      webSocket.on('error', ignore);
      const refusal = admitted instanceof Refusal ? admitted : this.seat(admitted, webSocket, socket);
      if (!refusal) return;
      const { code, retryAfterSeconds } = refusal.problem;
      socket.end(new Frame({ type: 'refused', code, retryAfterSeconds }).forSocket, () => socket.destroy());
    });
  }

  private async admit(request: IncomingMessage): Promise<Admitted | Refusal> {
    const [path, search = ''] = (request.url ?? '').split('?');
    const query = path === openLiveSocket.path ? parseQuery(openLiveSocket.query, parse(search)) : notFound();
    if (query instanceof Refusal) return query;
    const token = request.headers['sec-websocket-protocol']?.split(',')[1]?.trim();
    return this.admission.admit(query, proxyAddress(request, this.isProxy), token && `Bearer ${token}`);
  }

  private seat({ identity, watches }: Admitted, webSocket: ViewerSocket, socket: Duplex): Refusal | undefined {
    webSocket.viewer = new SocketViewer(identity, webSocket, socket);
    webSocket.on('pong', notePong).on('message', hangUp).on('close', this.noteClose);
    return this.audience.enter(webSocket.viewer, watches);
  }
}
