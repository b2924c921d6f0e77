import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { causeOf } from '@frontrow/cli';
import { Refusal, type ReplyOf, type Route } from '@frontrow/contracts';
import { unlessRefused, type Client } from '@frontrow/service';
import type { RouteInput } from '@frontrow/service/http/request-route';
import type { Violation } from '../runner/drill';
import type { Random } from '../runner/random';

const DEADLINE_MS = 10_000;
const LOST_REPLY_PERCENT = 10;

/** What the clients of one drill noticed as they went. */
export interface Witness {
  violations: Violation[];
  /** One for each request that got no answer, or a 5xx or 429. */
  failures: string[];
  /** Aborts when the clients give up. */
  signal: AbortSignal;
}

/** A client that, like the sites, sends a request again with the same key until it has an answer. */
export class Connection {
  constructor(
    private readonly client: Client,
    private readonly random: Random,
    private readonly witness: Witness,
  ) {}

  async call<R extends Route>(route: R, input: RouteInput<R> = {}): Promise<ReplyOf<R> | Refusal> {
    for (let tries = 0; ; tries++) {
      const answer = await this.client.call(route, { ...input, deadlineMs: DEADLINE_MS }).catch(asError);
      const failure = failureIn(answer);
      if (!failure) return answer as ReplyOf<R> | Refusal;
      this.witness.failures.push(`${route.method} ${route.path}: ${failure}`);
      await this.pause(tries);
    }
  }

  async expect<R extends Route>(route: R, input?: RouteInput<R>): Promise<ReplyOf<R>> {
    return unlessRefused(route, await this.call(route, input));
  }

  /** Now and then it acts as if the reply had been lost, and holds the second answer against the first. */
  async write<R extends Route>(
    route: R,
    input: RouteInput<R>,
    gist: (reply: ReplyOf<R>) => string,
  ): Promise<ReplyOf<R> | Refusal> {
    const keyed = { ...input, key: randomUUID() };
    const isReplyLost = this.random.percent(LOST_REPLY_PERCENT);
    const first = await this.call(route, keyed);
    if (first instanceof Refusal || !isReplyLost) return first;
    const second = await this.call(route, keyed);
    const again = second instanceof Refusal ? second.code : gist(second);
    if (again !== gist(first)) {
      const detail = `${route.method} ${route.path} answered ${gist(first)}, and its repeat ${again}`;
      this.witness.violations.push({ promise: 'once', detail });
    }
    return first;
  }

  pause(tries: number): Promise<void> {
    return sleep(Math.min(250 * 1.5 ** tries, 1000), undefined, { signal: this.witness.signal });
  }
}

function asError(error: unknown): Error {
  return new Error(causeOf(error));
}

function failureIn(answer: unknown): string | undefined {
  if (answer instanceof Error) return answer.message;
  const isPassing = answer instanceof Refusal && (answer.problem.status >= 500 || answer.problem.status === 429);
  return isPassing ? answer.code : undefined;
}
