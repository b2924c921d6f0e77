import type { Shape } from './fields';

export const domainApps = ['user', 'match', 'venue', 'ticket', 'order', 'payment', 'notify'] as const;
export type DomainApp = (typeof domainApps)[number];
export type AppName = DomainApp | 'gateway' | 'live';

export const roles = ['administrator', 'operator', 'finance', 'support', 'gate'] as const;
export type Role = (typeof roles)[number];

/** What an API key may be given: a role's rights, or sending scores, which no member of staff is limited to. */
export const scopes = ['operator', 'finance', 'support', 'gate', 'scores'] as const;
export type Scope = (typeof scopes)[number];
export type Grant = Role | Scope;

/** The staff who may do what a paired device does. */
export const scannerRoles = ['gate', 'operator'] as const;

/** A list means staff with one of those roles, or a key with one of those scopes. An administrator passes every list. */
export type Access = 'anyone' | 'fan' | 'scanner' | 'service' | readonly Grant[];

export interface RouteSpec {
  method: 'GET' | 'POST' | 'PUT' | 'DELETE';
  /** Paths under /api are public. The gateway knows no others, which keeps /internal off the public port. */
  path: `/api/${string}` | `/internal/${string}`;
  summary: string;
  access: Access;
  /**
   * Staff writes go in the audit log unasked. Say 'unmasking' on a route that shows personal data in the clear,
   * 'none' on a POST that changes nothing or keeps its own record, and 'change' to log a route that is not for staff.
   */
  audit?: 'change' | 'unmasking' | 'none';
  query?: Shape;
  /** JSON of a shape, or 'bytes' for an upload or a signed callback. */
  body?: Shape | 'bytes';
  maxBodyBytes?: number;
  /** JSON of a shape, or a file of this media type. Without one, the answer is 204. */
  reply?: Shape | `${string}/${string}`;
  /** Answers, and refusals too, take whatever form the caller's own protocol asks for. */
  answersInKind?: true;
  /** Takes an Idempotency-Key. */
  idempotent?: true;
  /** Request headers that the route reads, with what each means. */
  headers?: Record<string, string>;
}

export type Route<Spec extends RouteSpec = RouteSpec> = Spec & { app: AppName };

/** A route is declared once. Its handler, its callers, the gateway and OpenAPI all follow the declaration. */
export function routesOf(app: AppName): <const Spec extends RouteSpec>(spec: Spec) => Route<Spec> {
  return (spec) => ({ ...spec, app });
}

type ParamNames<Path> = Path extends `${string}:${infer Rest}`
  ? Rest extends `${infer Name}/${infer Tail}`
    ? Name | ParamNames<Tail>
    : Rest
  : never;

export type ParamsOf<R extends Route> = Record<ParamNames<R['path']>, string>;
export type QueryOf<R extends Route> = R extends { query: Shape<infer Query> } ? Query : undefined;
export type BodyOf<R extends Route> = R extends { body: Shape<infer Body> }
  ? Body
  : R extends { body: 'bytes' }
    ? Buffer
    : undefined;
export type ReplyOf<R extends Route> = R extends { reply: Shape<infer Reply> }
  ? Reply
  : R extends { reply: string }
    ? Buffer
    : undefined;
