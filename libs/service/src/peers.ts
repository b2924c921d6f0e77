import { Refusal, type ReplyOf, type Route } from '@frontrow/contracts';
import { Outage } from '@frontrow/database';
import { Injectable } from '@nestjs/common';
import { circuitBreaker, ConsecutiveBreaker, handleAll, type CircuitBreakerPolicy } from 'cockatiel';
import { AccessTokens } from './access-tokens';
import { AppDefinition } from './app-definition';
import { unlessRefused } from './client';
import { Copies, wasNeverSent } from './copies';
import { requestRoute, type RouteInput } from './http/request-route';
import { traceparent } from './trace';

const DEADLINE_MS = 5000;
const CREDENTIAL_TTL_MS = 600_000;

/** Calls other apps. A refusal comes back as a value; an app that is away or failing throws `Outage`. */
@Injectable()
export class Peers {
  private readonly breakers = new Map<string, CircuitBreakerPolicy>();
  private credential = { header: '', renewAt: 0 };

  constructor(
    private readonly self: AppDefinition,
    private readonly copies: Copies,
    private readonly tokens: AccessTokens,
  ) {}

  async call<R extends Route>(route: R, input: RouteInput<R> = {}): Promise<ReplyOf<R> | Refusal> {
    const headers = { authorization: this.authorization(), traceparent: traceparent(), ...input.headers };
    const request = { deadlineMs: DEADLINE_MS, ...input, headers };
    const safeToRepeat = route.method === 'GET' || input.key !== undefined;
    let cause: unknown;
    for (const origin of this.copies.inTurn(route.app)) {
      try {
        const answer = await this.breakerFor(origin).execute(() =>
          requestRoute(origin, route, request, this.copies.agent),
        );
        if (!(answer instanceof Refusal && answer.problem.status >= 500)) return answer;
        cause = answer.code;
      } catch (error) {
        cause = error;
        if (wasNeverSent(error)) continue;
      }
      if (!safeToRepeat) break;
    }
    throw new Outage(`${route.app} did not answer ${route.method} ${route.path}.`, { cause });
  }

  /** For a call that has no reason to be refused, so that a refusal is a fault. */
  async expect<R extends Route>(route: R, input?: RouteInput<R>): Promise<ReplyOf<R>> {
    return unlessRefused(route, await this.call(route, input));
  }

  private breakerFor(origin: string): CircuitBreakerPolicy {
    let breaker = this.breakers.get(origin);
    if (!breaker) {
      breaker = circuitBreaker(handleAll, { halfOpenAfter: 1000, breaker: new ConsecutiveBreaker(5) });
      this.breakers.set(origin, breaker);
    }
    return breaker;
  }

  private authorization(): string {
    const now = Date.now();
    if (now > this.credential.renewAt) {
      const token = this.tokens.sign({ kind: 'service', id: this.self.name }, new Date(now + CREDENTIAL_TTL_MS));
      this.credential = { header: `Bearer ${token}`, renewAt: now + CREDENTIAL_TTL_MS / 2 };
    }
    return this.credential.header;
  }
}
