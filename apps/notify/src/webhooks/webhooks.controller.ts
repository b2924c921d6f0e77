import type { Page, Refusal } from '@frontrow/contracts';
import {
  changeWebhook,
  createWebhook,
  deleteWebhook,
  listWebhookPosts,
  listWebhooks,
  testWebhook,
} from '@frontrow/contracts/notify';
import type { NewWebhook, Webhook, WebhookList, WebhookPost } from '@frontrow/contracts/notify';
import { Idempotency, Serve, type Call } from '@frontrow/service';
import { Controller } from '@nestjs/common';
import { WebhookPosts } from './webhook-posts';
import { Webhooks } from './webhooks';

@Controller()
export class WebhooksController {
  constructor(
    private readonly webhooks: Webhooks,
    private readonly posts: WebhookPosts,
    private readonly idempotency: Idempotency,
  ) {}

  @Serve(listWebhooks)
  async list(): Promise<WebhookList> {
    return { items: await this.webhooks.list() };
  }

  @Serve(createWebhook)
  create(call: Call<typeof createWebhook>): Promise<NewWebhook | Refusal> {
    return this.idempotency.once(call, (tx) => this.webhooks.create(tx, call.body));
  }

  @Serve(changeWebhook)
  change({ params, body }: Call<typeof changeWebhook>): Promise<Webhook | Refusal> {
    return this.webhooks.change(params.webhookId, body);
  }

  @Serve(deleteWebhook)
  delete({ params }: Call<typeof deleteWebhook>): Promise<undefined> {
    return this.webhooks.delete(params.webhookId);
  }

  @Serve(testWebhook)
  test({ params }: Call<typeof testWebhook>): Promise<WebhookPost | Refusal> {
    return this.posts.test(params.webhookId);
  }

  @Serve(listWebhookPosts)
  listPosts({ params, query }: Call<typeof listWebhookPosts>): Promise<Page<WebhookPost>> {
    return this.posts.list(params.webhookId, query);
  }
}
