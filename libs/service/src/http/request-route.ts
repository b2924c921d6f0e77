import { stringify, type ParsedUrlQueryInput } from 'node:querystring';
import {
  Refusal,
  type BodyOf,
  type ParamsOf,
  type Problem,
  type QueryOf,
  type ReplyOf,
  type Route,
} from '@frontrow/contracts';
import { getGlobalDispatcher, type Dispatcher } from 'undici';

export interface RouteInput<R extends Route> {
  params?: ParamsOf<R>;
  query?: QueryOf<R>;
  body?: BodyOf<R>;
  /** The Idempotency-Key. */
  key?: string;
  headers?: Record<string, string>;
  deadlineMs?: number;
}

/** Calls a declared route. Throws when there is no answer; every answer that is not a success is a refusal. */
export async function requestRoute<R extends Route>(
  origin: string,
  route: R,
  { params, query, body, key, headers, deadlineMs = 30_000 }: RouteInput<R>,
  dispatcher: Dispatcher = getGlobalDispatcher(),
): Promise<ReplyOf<R> | Refusal> {
  const path = route.path.replace(/:(\w+)/g, (_, name: keyof ParamsOf<R>) => encodeURIComponent(params?.[name] ?? ''));
  const sendsJson = typeof route.body === 'function';
  const response = await dispatcher.request({
    origin,
    method: route.method,
    path: query ? `${path}?${stringify(withoutUndefined(query))}` : path,
    headers: { 'content-type': sendsJson ? 'application/json' : undefined, 'idempotency-key': key, ...headers },
    body: sendsJson ? JSON.stringify(body) : (body as Buffer | undefined),
    headersTimeout: deadlineMs,
    bodyTimeout: deadlineMs,
  });
  if (response.statusCode >= 400) return new Refusal((await response.body.json()) as Problem);
  if (typeof route.reply === 'function') return (await response.body.json()) as ReplyOf<R>;
  const bytes = Buffer.from(await response.body.arrayBuffer());
  return (route.reply && bytes) as ReplyOf<R>;
}

function withoutUndefined(query: object): ParsedUrlQueryInput {
  return Object.fromEntries(Object.entries(query).filter(([, value]) => value !== undefined));
}
