import { randomUUID } from 'node:crypto';
import { Refusal, type BodyOf, type QueryOf, type ReplyOf, type Route } from '@frontrow/contracts';
import { publicRoutes } from '@frontrow/contracts/catalogue';
import { SOLUTION_HEADER } from '@frontrow/contracts/user';
import { solve, unlessRefused, type Client, type RouteInput } from '@frontrow/service';
import { requestRoute } from '@frontrow/service/http/request-route';
import type { Arena } from '../runner/arena';
import { sampleInput, type Values } from './sample-input';
import type { Timings } from './timings';

const READS_A_TOUR = 7;
const DEADLINE_MS = 300_000;

export interface Visit<R extends Route> {
  params?: Values;
  query?: Partial<QueryOf<R>>;
  body?: BodyOf<R> extends Buffer ? Buffer : Partial<BodyOf<R>>;
  headers?: Record<string, string>;
  /** Instead of the tour's fan or administrator. */
  as?: Client;
}

let addresses = 0;

/** Solving a challenge is the caller's work, so it is not timed. */
async function timeCall(
  client: Client,
  route: Route,
  input: RouteInput<Route>,
): Promise<{ answer: unknown; ms: number }> {
  const headers = { ...(client.token && { authorization: `Bearer ${client.token}` }), ...input.headers };
  const startedAt = performance.now();
  const answer: unknown = await requestRoute(client.url, route, { ...input, headers });
  if (!(answer instanceof Refusal && answer.problem.challenge)) return { answer, ms: performance.now() - startedAt };
  return timeCall(client, route, {
    ...input,
    headers: { ...headers, [SOLUTION_HEADER]: await solve(answer.problem.challenge) },
  });
}

/** One pass over the routes. Requests are made from their declarations and from what the tour has learnt so far. */
export class Tour {
  private readonly visited = new Set<string>();
  private readonly staff: Client;

  constructor(
    readonly arena: Arena,
    private readonly timings: Timings,
    readonly fan: Client & { id: string },
    /** By the name of the path parameter or field that each fills. */
    readonly known: Values,
  ) {
    this.staff = arena.actors.staff('administrator');
  }

  /** Times a write once and a read several times. A refusal is noted, and is no timing. */
  async visit<R extends Route>(route: R, given: Visit<R> = {}): Promise<ReplyOf<R> | undefined> {
    this.visited.add(route.method + route.path);
    let reply: unknown;
    for (let left = route.method === 'GET' ? READS_A_TOUR : 1; left > 0; left--) {
      const { answer, ms } = await this.call(route, given);
      if (answer instanceof Refusal) {
        this.timings.refuse(route, `${answer.problem.status} ${answer.problem.code}`);
        break;
      }
      this.timings.add(route, ms);
      reply = answer;
    }
    return reply as ReplyOf<R> | undefined;
  }

  /** For a route that is not one request and its answer. */
  async time(route: Route, work: () => Promise<void>): Promise<void> {
    this.visited.add(route.method + route.path);
    const startedAt = performance.now();
    await work();
    this.timings.add(route, performance.now() - startedAt);
  }

  /** One call that is no timing, and throws if it is refused. */
  async expect<R extends Route>(route: R, given: Visit<R> = {}): Promise<ReplyOf<R>> {
    return unlessRefused(route, (await this.call(route, given)).answer as ReplyOf<R> | Refusal);
  }

  /** Visits routes that need nothing by hand, in this order. */
  async walk(...routes: Route[]): Promise<void> {
    for (const route of routes) await this.visit(route);
  }

  /** Visits a route that makes something, and learns its id under `name`. */
  async make<R extends Route>(name: string, route: R, given?: Visit<R>): Promise<void> {
    this.known[name] = ((await this.visit(route, given)) as { id?: string } | undefined)?.id;
  }

  /** So a new read is timed without a line of its own. */
  async readTheRest(): Promise<void> {
    await this.walk(...publicRoutes.filter(({ method, path }) => method === 'GET' && !this.visited.has(method + path)));
  }

  private call<R extends Route>(route: R, given: Visit<R>): ReturnType<typeof timeCall> {
    const { access } = route;
    const client =
      given.as ?? (access === 'anyone' ? this.arena.actors.anyone : access === 'fan' ? this.fan : this.staff);
    const fill = (shape: Route['body'], part: unknown): unknown =>
      typeof shape === 'function' ? { ...sampleInput(shape, this.known), ...(part as Values) } : part;
    const [query, body] = [fill(route.query, given.query), fill(route.body, given.body)];
    const params = { ...this.known, ...given.params };
    const headers = { 'x-forwarded-for': `10.255.${(++addresses >> 8) & 255}.${addresses & 255}`, ...given.headers };
    const input = { params, query, body, headers, key: randomUUID(), deadlineMs: DEADLINE_MS };
    return timeCall(client, route, input as never);
  }
}
