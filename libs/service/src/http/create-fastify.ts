import { internalError, invalidInput, notFound, tooLarge } from '@frontrow/contracts';
import { Catch, type ArgumentsHost, type ExceptionFilter } from '@nestjs/common';
import { fastify, type FastifyInstance, type FastifyReply } from 'fastify';
import type { ServiceConfig } from '../config';
import type { Log } from '../log';
import { send } from './send';

/** Our own Fastify, because the one that Nest pins reads bodies slowly on Node 20. */
export function createFastify(config: ServiceConfig): FastifyInstance {
  const server = fastify({
    trustProxy: config.trustedProxies.length > 0 && config.trustedProxies,
    requestTimeout: 120_000,
    return503OnClosing: false,
    frameworkErrors: (_error, _request, reply) => send(reply, notFound()),
  });
  server.decorateRequest('caller');
  // Denies by default: an app whose API has a route without declared access does not start.
  server.addHook('onRoute', ({ url, config }) => {
    if (!config?.route && /^\/(api|internal)\//.test(url)) throw new Error(`${url} is not declared with @Serve.`);
  });
  // Bodies stay bytes until their route is known: uploads and signed callbacks need them untouched.
  server.removeAllContentTypeParsers();
  server.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, bytes, done) => done(null, bytes));
  return server;
}

/** What Nest and Fastify refuse before a handler runs also leaves as a problem document. */
@Catch()
export class FrameworkErrors implements ExceptionFilter {
  constructor(private readonly log: Log) {}

  catch(error: Error & { status?: number; statusCode?: number }, host: ArgumentsHost): void {
    const reply = host.switchToHttp().getResponse<FastifyReply>();
    const status = error.status ?? error.statusCode ?? 500;
    if (status === 404) return send(reply, notFound());
    if (status === 413) return send(reply, tooLarge({ detail: `The limit is ${reply.routeOptions.bodyLimit} bytes.` }));
    if (status < 500) return send(reply, invalidInput({ detail: error.message }));
    this.log.error('Request failed', { error });
    send(reply, internalError());
  }
}
