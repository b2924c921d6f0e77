import type { IncomingHttpHeaders, IncomingMessage, ServerResponse } from 'node:http';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import proxyAddr from '@fastify/proxy-addr';
import { unavailable, type AppName } from '@frontrow/contracts';
import { Answers, Copies, Log, ServiceConfig, wasNeverSent } from '@frontrow/service';
import { Injectable } from '@nestjs/common';
import { endToEnd } from './forwarded-headers';
import { Upstreams } from './upstreams';

/** For each app, so that a slow one cannot use up the gateway. An answer that has begun no longer counts. */
const MOST_WAITING = 2000;
/** A body up to this size is kept, so that it can be sent again. Larger ones stream. */
const MOST_KEPT_BYTES = 64 * 1024;
const ANSWER_DEADLINE_MS = 20_000;
/** Uploads and reports take longer. This also bounds a silence within a streamed answer. */
const STAFF_DEADLINE_MS = 120_000;

/** Proxies to apps that run as processes of their own. */
@Injectable()
export class HttpUpstreams extends Upstreams {
  private readonly waiting = new Map<AppName, Set<ServerResponse>>();
  private readonly isTrusted: (address: string, hop: number) => boolean;

  constructor(
    config: ServiceConfig,
    private readonly copies: Copies,
    private readonly answers: Answers,
    private readonly log: Log,
  ) {
    super();
    this.isTrusted = proxyAddr.compile(config.trustedProxies);
  }

  forward(app: AppName, request: IncomingMessage, response: ServerResponse): void {
    let waiting = this.waiting.get(app);
    if (!waiting) this.waiting.set(app, (waiting = new Set()));
    if (waiting.size >= MOST_WAITING) return this.refuse(response);
    this.relay(app, request, response, waiting)
      .catch((error: unknown) => {
        this.log.debug('An app did not answer', { upstream: app, error });
        this.refuse(response);
      })
      .finally(() => waiting.delete(response));
  }

  /** The app is told one address, the one that the gateway believes, whatever else the client claimed. */
  private headersFor(request: IncomingMessage): IncomingHttpHeaders {
    return Object.assign(endToEnd(request.headers), { 'x-forwarded-for': proxyAddr(request, this.isTrusted) });
  }

  private async relay(
    app: AppName,
    request: IncomingMessage,
    response: ServerResponse,
    waiting: Set<ServerResponse>,
  ): Promise<void> {
    const { method = 'GET', url: path = '/' } = request;
    const headers = this.headersFor(request);
    const bytes = Number(headers['content-length'] ?? 0);
    const streams = bytes > MOST_KEPT_BYTES || 'transfer-encoding' in request.headers;
    const kept = !streams && bytes > 0 ? await buffer(request) : undefined;
    const safeToRepeat = !streams && (method === 'GET' || 'idempotency-key' in headers);
    const headersTimeout = path.startsWith('/api/admin/') ? STAFF_DEADLINE_MS : ANSWER_DEADLINE_MS;
    // Only now, so that clients that are slow to send cannot take up an app's places.
    if (!streams) waiting.add(response);

    let failure: unknown = new Error('No copy is answering.');
    for (const origin of this.originsOf(app)) {
      // A failed attempt destroys the stream that it was given, which must not be the client's own.
      const body = streams ? Readable.from(request.iterator({ destroyOnReturn: false }), { objectMode: false }) : kept;
      try {
        const options = { origin, method, path, headers, body, headersTimeout, bodyTimeout: STAFF_DEADLINE_MS };
        await this.copies.agent.stream(options, (answer) => {
          waiting.delete(response);
          response.writeHead(answer.statusCode, endToEnd(answer.headers));
          if (!answer.headers['content-length']) response.flushHeaders();
          return response;
        });
        // What the app did not read is thrown away, or the client would never get to send its next request.
        return void request.resume();
      } catch (error) {
        failure = error;
        const isLate = (error as { code?: string }).code === 'UND_ERR_HEADERS_TIMEOUT';
        if (response.headersSent || isLate || !(safeToRepeat || wasNeverSent(error))) break;
      }
    }
    throw failure;
  }

  private originsOf(app: AppName): string[] {
    const origins = this.copies.inTurn(app).filter((origin) => !this.copies.isSilent(origin));
    // One address may be a load balancer, where a new connection can reach another copy.
    return origins.length === 1 ? [...origins, ...origins] : origins;
  }

  private refuse(response: ServerResponse): void {
    if (response.headersSent) return void response.destroy();
    const refusal = unavailable();
    this.answers.count(undefined, refusal);
    response.writeHead(refusal.problem.status, {
      'content-type': 'application/problem+json; charset=utf-8',
      'cache-control': 'no-store',
      'retry-after': String(refusal.problem.retryAfterSeconds),
    });
    response.end(JSON.stringify(refusal.problem));
    response.req.resume();
  }
}
