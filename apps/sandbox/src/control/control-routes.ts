import type { FastifyInstance } from 'fastify';
import { decline, pay, type BuyerOptions, type Checkout } from '../cashier/checkout';
import { openLink } from '../cashier/open-link';
import { NO_FAULTS, type Faults } from '../faults';
import type { Fields } from '../formats';
import type { Channel } from '../money/books';
import type { CallbackKey, SignedCallback } from '../money/callbacks';
import type { StatementEdits } from '../money/statements';
import { Refused } from '../page';
import { paidVerifications } from '../verification/verify-person';
import { openBridgeCall } from '../wechat-pay/open-wechat-link';
import type { World } from '../world';

const MAX_COPIES = 1_000;
const MAX_EDITS_BYTES = 64 * 2 ** 20;

export function controlRoutes(app: FastifyInstance, world: World): void {
  const { books, callbacks, faults } = world;
  const open = (target: string | Fields): Checkout =>
    typeof target === 'string' ? openLink(world, target) : openBridgeCall(world, target);
  const sign = (key: CallbackKey): SignedCallback => {
    const callback = callbacks.sign(key);
    if (!callback) throw new Refused(`${key.channel} has no callback to send about ${key.refundNo ?? key.attemptNo}`);
    return callback;
  };
  // A web page can post plain text to loopback unasked, but not JSON.
  app.removeContentTypeParser('text/plain');

  app.post<{ Body: BuyerOptions & { target: string | Fields } }>('/pay', async ({ body }) =>
    pay(world, open(body.target), body),
  );
  app.post<{ Body: { target: string | Fields } }>('/decline', async ({ body }) => decline(books, open(body.target)));
  app.post<{ Body: CallbackKey }>('/callback', async ({ body }) => sign(body));
  app.post<{ Body: CallbackKey & { copies: number } }>('/send-callback', async ({ body }) => {
    if (body.copies > MAX_COPIES) throw new Refused(`At most ${MAX_COPIES} copies can be sent at once`);
    return callbacks.send(body.channel, sign(body), body.copies);
  });

  app.post<{ Body: Partial<Faults> }>('/faults', async ({ body }) => {
    const stranger = Object.keys(body).find((name) => !(name in NO_FAULTS));
    if (stranger) throw new Refused(`There is no fault called ${stranger}`);
    faults.set(body);
    return faults.now;
  });
  app.post<{ Body: StatementEdits & { channel: Channel; day: string } }>(
    '/statement',
    { bodyLimit: MAX_EDITS_BYTES },
    async ({ body }) => {
      const { channel, day, ...edits } = body;
      world.statements.edit(channel, day, edits);
      return {};
    },
  );
  app.post<{ Body: { nickname: string } }>('/wechat-code', async ({ body }) =>
    world.serviceAccount.authorize(body.nickname),
  );

  app.get<{ Querystring: Fields }>('/verifications', async ({ query }) => paidVerifications(world, query.number ?? ''));
  app.get('/ledger', async () => books.ledger());
  app.get<{ Querystring: Fields }>('/sms', async ({ query }) => world.phones.sentTo(query.phone));
  app.get<{ Querystring: Fields }>('/wechat-messages', async ({ query }) => world.serviceAccount.sentTo(query.openid));
}
