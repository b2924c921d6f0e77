import { internalError, invalidInput, notFound, Refusal, tooLarge } from '@frontrow/contracts';
import { Catch, type ArgumentsHost, type ExceptionFilter } from '@nestjs/common';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { fastify, type FastifyInstance, type FastifyReply } from 'fastify';
import { AuditTrail } from '../audit/audit-trail';
import { isAudited } from '../audit/describe-request';
import type { ServiceConfig } from '../config';
import type { Log } from '../log';
import { Callers } from './callers';
import { send } from './send';

const DEFAULT_MAX_BODY_BYTES = 256 * 1024;

/** Our own Fastify, because the one that Nest pins reads bodies slowly on Node 20. */
export function createFastify(config: ServiceConfig, log: Log): FastifyInstance {
  const server = fastify({
    trustProxy: config.trustedProxies.length > 0 && config.trustedProxies,
    requestTimeout: 120_000,
    return503OnClosing: false,
    frameworkErrors: (_error, _request, reply) => send(reply, notFound()),
  });
  server.decorate('appLog', log).decorate('auditTrail').decorateRequest('caller');
  // Bodies stay bytes until their route is known: uploads and signed callbacks need them untouched.
  server.removeAllContentTypeParsers();
  server.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, bytes, done) => done(null, bytes));
  return server;
}

/** Denies by default: an app whose API has a route without declared access does not start. */
export function guardRoutes(app: NestFastifyApplication, server: FastifyInstance, log: Log): void {
  const callers = app.get(Callers);
  app.useGlobalFilters(new FrameworkErrors(log));
  server.addHook('onRoute', (options) => {
    const route = options.config?.route;
    if (!route) {
      if (/^\/(api|internal)\//.test(options.url)) throw new Error(`${options.url} is not declared with @Serve.`);
      return;
    }
    const { access, method, maxBodyBytes = DEFAULT_MAX_BODY_BYTES } = route;
    options.bodyLimit = maxBodyBytes;
    // An app without storage has no trail, and so does not start with a route that needs one.
    if (isAudited(route)) server.auditTrail = app.get(AuditTrail);
    if (access === 'anyone') return;
    options.onRequest = (request, reply, done) => {
      const caller = callers.admit(access, request.headers.authorization, method !== 'GET');
      if (caller instanceof Refusal) return send(reply, caller);
      request.caller = caller;
      done();
    };
  });
}

/** What Nest and Fastify refuse before a handler runs also leaves as a problem document. */
@Catch()
class FrameworkErrors implements ExceptionFilter {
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
