import { Nested } from '../fields';
import { Moments } from '../order/moments';
import { routesOf } from '../route';
import { Notice } from './inbox';

const route = routesOf('notify');

export class AccountNotices {
  @Nested(Notice, { list: true }) notices!: Notice[];
}

export const readAccountNotices = route({
  method: 'GET',
  path: '/internal/accounts/:accountId/notices',
  summary: "Read all of an account's inbox",
  access: 'service',
  reply: AccountNotices,
});

export const readOrderMessages = route({
  method: 'GET',
  path: '/internal/accounts/:accountId/orders/:orderId/messages',
  summary: 'Read what a buyer was sent about an order, and whether it arrived',
  access: 'service',
  reply: Moments,
});
