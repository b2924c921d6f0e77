import type { IncomingMessage, ServerResponse } from 'node:http';
import type { AppName } from '@frontrow/contracts';
import { publicRoutes } from '@frontrow/contracts/catalogue';
import type { Feature } from '@frontrow/service';
import Router, { type HTTPMethod } from 'find-my-way';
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
    const table = Router({ querystringParser: () => undefined });
    for (const route of publicRoutes) table.on(route.method, route.path, () => undefined, route.app);

    const gateway = app.getHttpAdapter().getInstance();
    gateway.server.removeAllListeners('request');
    gateway.server.on('request', (request: IncomingMessage, response: ServerResponse) => {
      const owner: AppName | undefined = table.find(request.method as HTTPMethod, request.url ?? '/')?.store;
      if (owner) upstreams.forward(owner, request, response);
      else gateway.routing(request, response);
    });
  },
};
