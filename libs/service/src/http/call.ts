import type { IncomingHttpHeaders } from 'node:http';
import {
  invalidInput,
  notFound,
  parse,
  parseQuery,
  Refusal,
  type BodyOf,
  type ParamsOf,
  type QueryOf,
  type Grant,
  type Route,
  type RouteSpec,
  type Shape,
} from '@frontrow/contracts';
import type { FastifyRequest } from 'fastify';
import type { Caller, DeviceCaller, FanCaller, ServiceCaller, StaffCaller } from '../access-tokens';
import { readJson } from './read-json';

declare module 'fastify' {
  interface FastifyRequest {
    caller: Caller | undefined;
  }
  interface FastifyContextConfig {
    route?: RouteSpec;
  }
}

type CallerOf<Access> = Access extends 'fan'
  ? FanCaller
  : Access extends 'service'
    ? ServiceCaller
    : Access extends readonly Grant[]
      ? StaffCaller
      : Access extends 'scanner'
        ? DeviceCaller | StaffCaller
        : undefined;

/** What a handler is given: a request whose caller, path, query and body have been checked against its route. */
export interface Call<R extends RouteSpec> {
  readonly caller: CallerOf<R['access']>;
  readonly params: ParamsOf<Route<R>>;
  readonly query: QueryOf<Route<R>>;
  readonly body: BodyOf<Route<R>>;
  readonly headers: IncomingHttpHeaders;
  readonly url: string;
  /** The client's address. */
  readonly ip: string;
}

const PLAIN_PARAM = /^[\w.-]{1,64}$/;
const MOST_KEY_CHARACTERS = 128;

/** Replaces the request's query and body with their checked forms. */
export function checkInput(route: RouteSpec, request: FastifyRequest): Refusal | undefined {
  const params = request.params as Record<string, string>;
  for (const name in params) if (!PLAIN_PARAM.test(params[name] ?? '')) return notFound();
  if ((request.headers['idempotency-key']?.length ?? 0) > MOST_KEY_CHARACTERS) {
    return invalidInput({ detail: `Idempotency-Key is longer than ${MOST_KEY_CHARACTERS} characters.` });
  }
  if (route.query) {
    request.query = parseQuery(route.query, request.query as Record<string, unknown>);
    if (request.query instanceof Refusal) return request.query;
  }
  if (route.body) {
    const bytes = (request.body as Buffer | undefined) ?? Buffer.alloc(0);
    request.body = route.body === 'bytes' ? bytes : parseJson(route.body, bytes);
    if (request.body instanceof Refusal) return request.body;
  }
  return undefined;
}

function parseJson(shape: Shape, bytes: Buffer): object | Refusal {
  const value = readJson(bytes);
  return value instanceof Refusal ? value : parse(shape, value);
}
