import type { IncomingMessage, ServerResponse } from 'node:http';
import type { AppName } from '@frontrow/contracts';
import { publicRoutes } from '@frontrow/contracts/catalogue';
import { liveIsFull, pollLive } from '@frontrow/contracts/live';
import type { Feature } from '@frontrow/service';
import Router, { type HTTPMethod } from 'find-my-way';
import { SpectatorSockets } from '../spectators/spectator-sockets';
import { HttpUpstreams } from './http-upstreams';
import { OpenApiController } from './openapi.controller';
import { Upstreams } from './upstreams';

/**
 * Sends each declared public route to its app before any of the body is read, so that apps own their limits and
 * headers. Nothing else is ever forwarded, which is what keeps internal routes off the public port.
 */
export const routing: Feature = {
  controllers: [OpenApiController],
  providers: [{ provide: Upstreams, useClass: HttpUpstreams }],
  setUp(app) {
    const upstreams = app.get(Upstreams);
    const spectators = app.get(SpectatorSockets);
    const table = Router({ querystringParser: () => undefined });
    for (const route of publicRoutes) table.on(route.method, route.path, () => undefined, route.app);

    const gateway = app.getHttpAdapter().getInstance();
    gateway.server.removeAllListeners('request');
    gateway.server.on('request', (request: IncomingMessage, response: ServerResponse) => {
      const owner: AppName | undefined = table.find(request.method as HTTPMethod, request.url ?? '/')?.store;
      if (owner === 'live' && !spectators.admit(request.socket)) {
        // A poll needs no place if its connection ends with its answer.
        response.shouldKeepAlive = false;
        if (!request.url?.startsWith(pollLive.path)) return turnAway(response);
      }
      if (owner) upstreams.forward(owner, request, response);
      else gateway.routing(request, response);
    });
  },
};

function turnAway(response: ServerResponse): void {
  const { problem } = liveIsFull();
  const headers = { 'content-type': 'application/problem+json', 'retry-after': String(problem.retryAfterSeconds) };
  response.writeHead(problem.status, headers).end(JSON.stringify(problem));
}
