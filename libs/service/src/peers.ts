import { Refusal, type AppName, type ReplyOf, type Route } from '@frontrow/contracts';
import { Outage } from '@frontrow/database';
import { Injectable } from '@nestjs/common';
import { circuitBreaker, ConsecutiveBreaker, handleAll, type CircuitBreakerPolicy } from 'cockatiel';
import { Agent } from 'undici';
import { AccessTokens } from './access-tokens';
import { AppDefinition } from './app-definition';
import { unlessRefused } from './client';
import { ServiceConfig } from './config';
import { requestRoute, type RouteInput } from './http/request-route';
import { traceparent } from './trace';

const DEADLINE_MS = 5000;
const CREDENTIAL_TTL_MS = 600_000;

/** Calls other apps. A refusal comes back as a value; an app that is away or failing throws `Outage`. */
@Injectable()
export class Peers {
  private readonly agent = new Agent({ connect: { timeout: 2000 } });
  private readonly breakers = new Map<string, CircuitBreakerPolicy>();
  private credential = { header: '', renewAt: 0 };
  private turn = 0;

  constructor(
    private readonly self: AppDefinition,
    private readonly config: ServiceConfig,
    private readonly tokens: AccessTokens,
  ) {}

  async call<R extends Route>(route: R, input: RouteInput<R> = {}): Promise<ReplyOf<R> | Refusal> {
    const headers = { authorization: this.authorization(), traceparent: traceparent(), ...input.headers };
    const request = { deadlineMs: DEADLINE_MS, ...input, headers };
    const safeToRepeat = route.method === 'GET' || input.key !== undefined;
    let cause: unknown;
    for (const origin of this.addressesOf(route.app)) {
      try {
        const answer = await this.breakerFor(origin).execute(() => requestRoute(origin, route, request, this.agent));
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

  /** Every copy of an app, starting from a different one each time. */
  private addressesOf(app: AppName): string[] {
    const addresses = this.config.peers[app] ?? [];
    const first = this.turn++ % addresses.length;
    return [...addresses.slice(first), ...addresses.slice(0, first)];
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

  async onApplicationShutdown(): Promise<void> {
    await this.agent.destroy();
  }
}

function wasNeverSent(error: unknown): boolean {
  const { code, isBrokenCircuitError } = error as { code?: string; isBrokenCircuitError?: boolean };
  return isBrokenCircuitError === true || code === 'ECONNREFUSED' || code === 'UND_ERR_CONNECT_TIMEOUT';
}
