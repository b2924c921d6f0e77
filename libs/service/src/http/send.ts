import { Refusal, type JsonSchema } from '@frontrow/contracts';
import type { FastifyReply } from 'fastify';
import type { Answers } from '../monitoring/answers';
import { Encoded, NO_SNIFFING, RawReply } from './encoded';
import type { RecentPolls } from './recent-polls';

declare module 'fastify' {
  interface FastifyInstance {
    answers: Answers;
    recentPolls: RecentPolls;
  }
}

/** The one place where a handler's answer becomes HTTP. Only fields that `schema` lists can leave. */
export function send(reply: FastifyReply, answer: unknown, schema?: JsonSchema): void {
  reply.server.answers.count(reply.routeOptions.config?.route, answer);
  if (answer instanceof Encoded) {
    reply.server.recentPolls.offer(reply.request, answer);
    return sendRaw(reply, answer.replyTo(reply.request.headers));
  }
  reply.header('cache-control', 'no-store').headers(NO_SNIFFING);
  if (answer instanceof Refusal) {
    const { status, retryAfterSeconds } = answer.problem;
    if (retryAfterSeconds !== undefined) reply.header('retry-after', retryAfterSeconds);
    reply.code(status).type('application/problem+json; charset=utf-8').send(JSON.stringify(answer.problem));
  } else if (answer instanceof RawReply) {
    sendRaw(reply, answer);
  } else if (schema) {
    const json = reply.serializeInput(answer as Record<string, unknown>, schema);
    reply.code(200).type('application/json; charset=utf-8').send(json);
  } else {
    reply.code(204).send();
  }
}

function sendRaw(reply: FastifyReply, { status, headers, body }: RawReply): void {
  reply.code(status).headers(headers).send(body);
}
