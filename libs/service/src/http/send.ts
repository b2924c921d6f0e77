import { Refusal, type JsonSchema } from '@frontrow/contracts';
import type { FastifyReply } from 'fastify';
import { Encoded, RawReply } from './encoded';

/** The one place where a handler's answer becomes HTTP. Only fields that `schema` lists can leave. */
export function send(reply: FastifyReply, answer: unknown, schema?: JsonSchema): void {
  reply.server.answers.count(reply.routeOptions.config?.route, answer);
  if (answer instanceof Encoded) return sendEncoded(reply, answer);
  reply.header('cache-control', 'no-store');
  if (answer instanceof Refusal) {
    const { status, retryAfterSeconds } = answer.problem;
    if (retryAfterSeconds !== undefined) reply.header('retry-after', retryAfterSeconds);
    reply.code(status).type('application/problem+json; charset=utf-8').send(JSON.stringify(answer.problem));
  } else if (answer instanceof RawReply) {
    reply.code(answer.status).headers(answer.headers).send(answer.body);
  } else if (schema) {
    const json = reply.serializeInput(answer as Record<string, unknown>, schema);
    reply.code(200).type('application/json; charset=utf-8').send(json);
  } else {
    reply.code(204).send();
  }
}

function sendEncoded(reply: FastifyReply, encoded: Encoded): void {
  const { headers } = reply.request;
  reply.headers({ etag: encoded.etag, 'cache-control': encoded.cacheControl, vary: 'accept-encoding' });
  if (headers['if-none-match'] === encoded.etag) return void reply.code(304).send();
  const gzipped = headers['accept-encoding']?.includes('gzip') ? encoded.gzipped : undefined;
  if (gzipped) reply.header('content-encoding', 'gzip');
  reply.code(200).type(encoded.type);
  reply.send(gzipped ?? encoded.bytes);
}
