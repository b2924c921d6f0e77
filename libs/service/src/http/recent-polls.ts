import type { IncomingMessage, ServerResponse } from 'node:http';
import type { RouteSpec } from '@frontrow/contracts';
import type { FastifyRequest } from 'fastify';
import type { Answers } from '../monitoring/answers';
import { POLLED, type Encoded } from './encoded';

const KEPT_MS = 50;

/**
 * A crowd polls the same few addresses. Whoever asks within a moment of somebody else gets the same bytes, before any
 * routing or checking, which are half of what a poll costs. Only replies that a CDN may share are kept.
 */
export class RecentPolls {
  private readonly byUrl = new Map<string | undefined, { route: RouteSpec | undefined; encoded: Encoded }>();

  constructor(private readonly answers: Answers) {}

  offer({ url, routeOptions }: FastifyRequest, encoded: Encoded): void {
    if (encoded.cacheControl !== POLLED) return;
    if (this.byUrl.size === 0) setTimeout(() => this.byUrl.clear(), KEPT_MS).unref();
    this.byUrl.set(url, { route: routeOptions.config.route, encoded });
  }

  /** Returns false if the request must go the usual way. */
  answer(request: IncomingMessage, response: ServerResponse): boolean {
    const recent = request.method === 'GET' && this.byUrl.get(request.url);
    if (!recent) return false;
    this.answers.count(recent.route, recent.encoded);
    const { status, headers, body } = recent.encoded.replyTo(request.headers);
    response.writeHead(status, headers).end(body);
    return true;
  }
}
