import { Refusal, type ReplyOf, type Route } from '@frontrow/contracts';
import { SOLUTION_HEADER } from '@frontrow/contracts/user';
import { solve } from './defence/solve';
import { requestRoute, type RouteInput } from './http/request-route';

/** A typed client of the API, for commands, tests and drills. It solves a challenge when it is set one. */
export class Client {
  constructor(
    readonly url: string,
    readonly token?: string,
    readonly headers: Record<string, string> = {},
  ) {}

  async call<R extends Route>(route: R, input: RouteInput<R> = {}): Promise<ReplyOf<R> | Refusal> {
    const headers = { ...(this.token && { authorization: `Bearer ${this.token}` }), ...this.headers, ...input.headers };
    const answer = await requestRoute(this.url, route, { ...input, headers });
    if (!(answer instanceof Refusal && answer.problem.challenge)) return answer;
    const solved = { ...headers, [SOLUTION_HEADER]: await solve(answer.problem.challenge) };
    return requestRoute(this.url, route, { ...input, headers: solved });
  }

  /** Throws on a refusal. */
  async expect<R extends Route>(route: R, input?: RouteInput<R>): Promise<ReplyOf<R>> {
    return unlessRefused(route, await this.call(route, input));
  }
}

export function unlessRefused<Reply>({ method, path }: Route, answer: Reply | Refusal): Reply {
  if (answer instanceof Refusal) throw new Error(`${method} ${path} was refused: ${JSON.stringify(answer.problem)}`);
  return answer;
}
