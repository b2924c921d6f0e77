import { Flag, Id, Instant, Int, Nested, OneOf, Text } from '../fields';
import { pageOf, PageQuery } from '../page';
import { refusal } from '../refusal';
import { routesOf } from '../route';

const route = routesOf('notify');
const access = ['administrator'] as const;

export const webhookEvents = [
  'tickets.issued',
  'tickets.refused',
  'refund.requested',
  'refund.succeeded',
  'show.changed',
] as const;
export type WebhookEvent = (typeof webhookEvents)[number];
export const webhookPostStatuses = ['pending', 'delivered', 'failed'] as const;

export const badWebhookUrl = refusal('BAD_WEBHOOK_URL', 400, 'Give an http or https address without a password.');
export const internalAddress = refusal('INTERNAL_ADDRESS', 400, 'Webhooks are not sent to internal addresses.');
export const tooManyWebhooks = refusal('TOO_MANY_WEBHOOKS', 409, 'There can be at most 20 webhooks.');

export class WebhookInput {
  @Text({ min: 1, max: 1000 }) url!: string;
  @OneOf(webhookEvents, { list: { min: 1, max: webhookEvents.length } }) events!: WebhookEvent[];
  @Flag() enabled!: boolean;
}

export class Webhook extends WebhookInput {
  @Id() id!: string;
}

export class NewWebhook extends Webhook {
  @Text({ doc: 'Signs every post. It is shown only now.' }) secret!: string;
}

export class WebhookList {
  @Nested(Webhook, { list: true }) items!: Webhook[];
}

export class WebhookPost {
  @Id() id!: string;
  @Text() type!: string;
  @Text() body!: string;
  @OneOf(webhookPostStatuses) status!: (typeof webhookPostStatuses)[number];
  @Int() tries!: number;
  @Text({ nullable: true, doc: "The last try's HTTP status, or why there was none." }) outcome!: string | null;
  @Instant({ nullable: true }) nextTryAt!: string | null;
  @Instant() createdAt!: string;
}

export const listWebhooks = route({
  method: 'GET',
  path: '/api/admin/webhooks',
  summary: 'List the webhooks',
  access,
  reply: WebhookList,
});

export const createWebhook = route({
  method: 'POST',
  path: '/api/admin/webhooks',
  summary: 'Add a webhook',
  access,
  idempotent: true,
  body: WebhookInput,
  reply: NewWebhook,
});

export const changeWebhook = route({
  method: 'PUT',
  path: '/api/admin/webhooks/:webhookId',
  summary: 'Change a webhook, or switch it off',
  access,
  body: WebhookInput,
  reply: Webhook,
});

export const deleteWebhook = route({
  method: 'DELETE',
  path: '/api/admin/webhooks/:webhookId',
  summary: 'Delete a webhook',
  access,
});

export const testWebhook = route({
  method: 'POST',
  path: '/api/admin/webhooks/:webhookId/test',
  summary: 'Post a test event once, and wait for the answer',
  access,
  reply: WebhookPost,
});

export const listWebhookPosts = route({
  method: 'GET',
  path: '/api/admin/webhooks/:webhookId/posts',
  summary: "Read a webhook's delivery log, newest first",
  access,
  query: PageQuery,
  reply: pageOf(WebhookPost),
});
