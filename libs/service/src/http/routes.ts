import { internalError, Refusal, schemaOf, unavailable, type RouteSpec } from '@frontrow/contracts';
import { isOutage } from '@frontrow/database';
import { Injectable } from '@nestjs/common';
import { DiscoveryService, ModuleRef } from '@nestjs/core';
import type { FastifyInstance, FastifyReply, FastifyRequest, onRequestHookHandler, RouteHandlerMethod } from 'fastify';
import { AuditTrail } from '../audit/audit-trail';
import { isAudited } from '../audit/describe-request';
import { MadeUpIds } from '../defence/made-up-ids';
import { Log } from '../log';
import { markedMethods } from '../marked-methods';
import { Spans } from '../monitoring/spans';
import { traceFrom, type Trace } from '../trace';
import { checkInput } from './call';
import { Callers } from './callers';
import { send } from './send';
import { ServedRoute } from './serve';
import { Shedding } from './shedding';

const DEFAULT_MAX_BODY_BYTES = 256 * 1024;

type Method = (request: FastifyRequest) => unknown;

/**
 * Gives each `@Serve` method to Fastify, behind the checks that its route declares.
 * Nest's own pipeline is left out: on Node 20 its guards, pipes and interceptors halve a POST's speed.
 */
@Injectable()
export class Routes {
  constructor(
    private readonly discovery: DiscoveryService,
    private readonly providers: ModuleRef,
    private readonly callers: Callers,
    private readonly madeUpIds: MadeUpIds,
    private readonly shedding: Shedding,
    private readonly spans: Spans,
    private readonly log: Log,
  ) {}

  mountOn(server: FastifyInstance): void {
    for (const { mark: route, call } of markedMethods(this.discovery.getControllers(), ServedRoute)) {
      server.route({
        method: route.method,
        url: route.path,
        config: { route },
        bodyLimit: route.maxBodyBytes ?? DEFAULT_MAX_BODY_BYTES,
        onRequest: this.admitting(route),
        handler: this.answering(route, this.supervised(route, call)),
      });
    }
  }

  /** Runs before the body is read. */
  private admitting({ access, method }: RouteSpec): onRequestHookHandler | undefined {
    if (access === 'anyone') return undefined;
    return (request, reply, done) => {
      const caller = this.callers.admit(access, request.headers.authorization, method !== 'GET');
      if (caller instanceof Refusal) return send(reply, caller);
      request.caller = caller;
      done();
    };
  }

  private supervised(route: RouteSpec, method: Method): Method {
    if (route.access === 'fan') return (request) => this.shedding.unlessFull(() => method(request));
    if (!isAudited(route)) return method;
    // An app without storage has no trail, and so does not start with a route that needs one.
    const trail = this.providers.get(AuditTrail);
    return (request) => trail.around(route, request, () => method(request));
  }

  private answering(route: RouteSpec, method: Method): RouteHandlerMethod {
    const schema = typeof route.reply === 'function' ? schemaOf(route.reply) : undefined;
    const title = `${route.method} ${route.path}`;
    const takesPublicIds = route.path.includes(':') && (route.access === 'fan' || route.access === 'anyone');
    const guesses = takesPublicIds ? this.madeUpIds : undefined;

    const respond = async (request: FastifyRequest, reply: FastifyReply, trace: Trace): Promise<void> => {
      try {
        const answer = guesses?.refuse(request) ?? checkInput(route, request) ?? (await method(request));
        if (answer instanceof Refusal && answer.code === 'NOT_FOUND') await guesses?.count(request, request.params);
        if (trace.id) reply.header('x-trace-id', trace.id);
        send(reply, answer, schema);
      } catch (error) {
        send(reply, this.explainFault(error, route));
      }
    };
    return (request, reply) => {
      const trace = traceFrom(request.headers.traceparent);
      // It fails only if not even a refusal can be sent.
      this.spans.within('request', title, trace, () => respond(request, reply, trace)).catch(() => reply.raw.destroy());
    };
  }

  private explainFault(error: unknown, { path }: RouteSpec): Refusal {
    if (isOutage(error)) {
      this.log.debug('Request met an outage', { route: path, error });
      return unavailable();
    }
    this.log.error('Request failed', { route: path, error });
    return internalError();
  }
}
