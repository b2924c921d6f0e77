import { migration } from '@frontrow/database';
import type { Feature } from '@frontrow/service';
import { WebhookClient } from './webhook-client';
import { WebhookPosts } from './webhook-posts';
import { Webhooks } from './webhooks';
import { WebhooksController } from './webhooks.controller';

const tables = migration('Webhooks', 1, [
  `CREATE TABLE IF NOT EXISTS webhook (
    id CHAR(24) PRIMARY KEY,
    url VARCHAR(1000) NOT NULL,
    events JSON NOT NULL,
    enabled BOOLEAN NOT NULL,
    sealedSecret VARCHAR(200) NOT NULL
  )`,
  `CREATE TABLE IF NOT EXISTS webhook_post (
    id CHAR(24) PRIMARY KEY,
    webhookId CHAR(24) NOT NULL,
    type VARCHAR(40) NOT NULL,
    body MEDIUMTEXT NOT NULL,
    status VARCHAR(12) NOT NULL DEFAULT 'pending',
    tries INT NOT NULL DEFAULT 0,
    outcome VARCHAR(100) NULL,
    dueAt DATETIME(3) NULL,
    createdAt DATETIME(3) NOT NULL,
    KEY (webhookId, dueAt),
    KEY (webhookId, id)
  )`,
]);

export const webhooks: Feature = {
  controllers: [WebhooksController],
  providers: [WebhookClient, WebhookPosts, Webhooks],
  migrations: [tables],
};
