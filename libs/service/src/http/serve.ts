import {
  internalError,
  Refusal,
  schemaOf,
  unavailable,
  type ReplyOf,
  type Route,
  type RouteSpec,
} from '@frontrow/contracts';
import { isOutage } from '@frontrow/database';
import { Req, RequestMapping, RequestMethod, Res } from '@nestjs/common';
import { RouteConfig } from '@nestjs/platform-fastify';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { AuditTrail } from '../audit/audit-trail';
import { isAudited } from '../audit/describe-request';
import type { MadeUpIds } from '../defence/made-up-ids';
import type { Log } from '../log';
import type { Answers } from '../monitoring/answers';
import type { Spans } from '../monitoring/spans';
import { traceFrom } from '../trace';
import { checkInput, type Call } from './call';
import type { Encoded, RawReply } from './encoded';
import type { RecentPolls } from './recent-polls';
import { send } from './send';
import type { Shedding } from './shedding';

declare module 'fastify' {
  interface FastifyInstance {
    appLog: Log;
    auditTrail: AuditTrail;
    answers: Answers;
    madeUpIds: MadeUpIds;
    recentPolls: RecentPolls;
    shedding: Shedding;
    spans: Spans;
  }
}

type Reply<R extends RouteSpec> = R extends { reply: string } ? never : ReplyOf<Route<R>>;
export type Answer<R extends RouteSpec> = Reply<R> | Refusal | Encoded | RawReply;
type Handler<R extends RouteSpec> = (call: Call<R>) => Answer<R> | Promise<Answer<R>>;
type Method = (this: object, request: FastifyRequest) => unknown;
type Serving<R extends RouteSpec> = <H extends Handler<R>>(
  target: object,
  name: string,
  descriptor: TypedPropertyDescriptor<H>,
) => void;

/**
 * Makes a controller method the handler of a declared route; the compiler holds it to the declaration.
 * Checking and replying happen here rather than in pipes and interceptors, which halve a POST's speed on Node 20.
 */
export function Serve<R extends RouteSpec>(route: R): Serving<R> {
  const schema = typeof route.reply === 'function' ? schemaOf(route.reply) : undefined;
  const title = `${route.method} ${route.path}`;
  const takesPublicIds = route.path.includes(':') && (route.access === 'fan' || route.access === 'anyone');

  return (target, name, descriptor: PropertyDescriptor) => {
    const method = descriptor.value as Method;
    const handler = route.access === 'fan' ? sheddable(method) : isAudited(route) ? audited(route, method) : method;

    descriptor.value = function (this: object, request: FastifyRequest, reply: FastifyReply): Promise<void> {
      const trace = traceFrom(request.headers.traceparent);
      return request.server.spans.within('request', title, trace, async () => {
        try {
          const guesses = takesPublicIds ? request.server.madeUpIds : undefined;
          const answer = guesses?.refuse(request) ?? checkInput(route, request) ?? (await handler.call(this, request));
          if (answer instanceof Refusal && answer.code === 'NOT_FOUND') await guesses?.count(request, request.params);
          if (trace.id) reply.header('x-trace-id', trace.id);
          send(reply, answer, schema);
        } catch (error) {
          send(reply, explainFault(error, request));
        }
      });
    };
    Req()(target, name, 0);
    Res()(target, name, 1);
    RouteConfig({ route })(target, name, descriptor);
    RequestMapping({ method: RequestMethod[route.method], path: route.path })(target, name, descriptor);
  };
}

function sheddable(handler: Method): Method {
  return function (request) {
    return request.server.shedding.unlessFull(() => handler.call(this, request));
  };
}

function audited(route: RouteSpec, handler: Method): Method {
  return function (request) {
    return request.server.auditTrail.around(route, request, () => handler.call(this, request));
  };
}

function explainFault(error: unknown, { server, routeOptions }: FastifyRequest): Refusal {
  if (isOutage(error)) {
    server.appLog.debug('Request met an outage', { route: routeOptions.url, error });
    return unavailable();
  }
  server.appLog.error('Request failed', { route: routeOptions.url, error });
  return internalError();
}
