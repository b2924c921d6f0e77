import { createHmac } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

export interface Receiver {
  url: string;
  /** Every post so far, checked as docs/notices.md says. Throws if a signature is wrong. */
  verified(secret: string): { id: unknown; event: unknown }[];
  stop(): Promise<void>;
}

/** Somebody's webhook endpoint, on loopback. It answers with each status in turn. */
export async function startReceiver(statuses: number[], answerHeaders: Record<string, string> = {}): Promise<Receiver> {
  const posts: { headers: IncomingHttpHeaders; body: string }[] = [];
  const server = createServer((request, response) => {
    void text(request).then((body) => {
      response.writeHead(statuses[posts.length] ?? 200, answerHeaders).end();
      posts.push({ headers: request.headers, body });
    });
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/hook`,
    verified: (secret) =>
      posts.map(({ headers: { 'webhook-id': id, ...headers }, body }) => {
        const signature = createHmac('sha256', Buffer.from(secret.replace('whsec_', ''), 'base64'))
          .update([id, headers['webhook-timestamp'], body].join('.'))
          .digest('base64');
        if (headers['webhook-signature'] !== `v1,${signature}`) throw new Error('The signature is wrong.');
        return { id, event: JSON.parse(body) as unknown };
      }),
    async stop() {
      server.closeAllConnections();
      await once(server.close(), 'close');
    },
  };
}
