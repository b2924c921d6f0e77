import { notFound, type Refusal } from '@frontrow/contracts';
import type { Message } from '@frontrow/contracts/messaging';
import { tooManyWebhooks, type NewWebhook, type Webhook, type WebhookInput } from '@frontrow/contracts/notify';
import { Database, type Sql, type Transaction } from '@frontrow/database';
import { Keyring, newId } from '@frontrow/secrets';
import { Injectable } from '@nestjs/common';
import { newWebhookSecret, WebhookClient } from './webhook-client';

const MOST_WEBHOOKS = 20;

export function bodyOf({ type, createdAt, payload }: Pick<Message, 'type' | 'createdAt' | 'payload'>): string {
  return JSON.stringify({ type, timestamp: createdAt, data: payload });
}

@Injectable()
export class Webhooks {
  constructor(
    private readonly database: Database,
    private readonly keyring: Keyring,
    private readonly client: WebhookClient,
  ) {}

  async list(sql: Sql = this.database): Promise<Webhook[]> {
    const rows = await sql.rows<Webhook>('SELECT id, url, events, enabled FROM webhook ORDER BY id');
    return rows.map((row) => ({ ...row, enabled: Boolean(row.enabled) }));
  }

  async create(tx: Transaction, input: WebhookInput): Promise<NewWebhook | Refusal> {
    const { url, events, enabled } = input;
    const refusal = this.client.refuse(url);
    if (refusal) return refusal;
    if ((await this.list(tx)).length >= MOST_WEBHOOKS) return tooManyWebhooks();
    const [id, secret] = [newId(), newWebhookSecret()];
    await tx.run('INSERT INTO webhook VALUES (?)', [
      [id, url, JSON.stringify(events), enabled, this.keyring.seal(secret)],
    ]);
    return { ...input, id, secret };
  }

  async change(id: string, input: WebhookInput): Promise<Webhook | Refusal> {
    const { url, events, enabled } = input;
    const refusal = this.client.refuse(url);
    if (refusal) return refusal;
    const sql = 'UPDATE webhook SET url = ?, events = ?, enabled = ? WHERE id = ?';
    return (await this.database.run(sql, [url, JSON.stringify(events), enabled, id])) ? { ...input, id } : notFound();
  }

  async delete(id: string): Promise<undefined> {
    await this.database.run('DELETE FROM webhook WHERE id = ?', [id]);
  }

  /** Queues each event for every webhook that wants it. */
  async publish(tx: Transaction, ...messages: Message[]): Promise<void> {
    const now = new Date();
    const posts = (await this.list(tx)).flatMap(({ id, enabled, events }) =>
      messages
        .filter(({ type }) => enabled && events.some((event) => event === type))
        .map((message) => [newId(), id, message.type, bodyOf(message), now, now]),
    );
    if (posts.length === 0) return;
    await tx.run('INSERT INTO webhook_post (id, webhookId, type, body, dueAt, createdAt) VALUES ?', [posts]);
  }
}
