import { notFound, readPage, type Page, type PageQuery, type Refusal } from '@frontrow/contracts';
import type { WebhookPost } from '@frontrow/contracts/notify';
import { Database, type Transaction } from '@frontrow/database';
import { Keyring, newId } from '@frontrow/secrets';
import { backOff, HOUR_MS, Job } from '@frontrow/service';
import { Transitions } from '@frontrow/state-machine';
import { webhookPostLifecycle } from '@frontrow/state-machine/lifecycles';
import { Injectable } from '@nestjs/common';
import { AFTER_EVERY_ID, idDaysAgo } from '../time-ordered-ids';
import { WebhookClient } from './webhook-client';
import { bodyOf } from './webhooks';

const WAVE_SIZE = 20;
const LEASE_MS = 60_000;
/** A run ends after this, so that webhooks which were idle when it began get their turn. */
const TURN_MS = 5000;
const TRIED_FOR_MS = 72 * HOUR_MS;
const KEPT_FOR_DAYS = 30;

type PostRow = Omit<WebhookPost, 'nextTryAt' | 'createdAt'> & { dueAt: Date | null; createdAt: Date };

interface Endpoint {
  id: string;
  url: string;
  sealedSecret: string;
}

@Injectable()
export class WebhookPosts {
  constructor(
    private readonly database: Database,
    private readonly transitions: Transitions,
    private readonly keyring: Keyring,
    private readonly client: WebhookClient,
  ) {}

  @Job({ everyMs: 500 })
  async sendDue(signal: AbortSignal): Promise<void> {
    const endAt = Date.now() + TURN_MS;
    const endpoints = await this.database.rows<Endpoint>('SELECT id, url, sealedSecret FROM webhook WHERE enabled');
    await Promise.all(
      endpoints.map(async (endpoint) => {
        while (!signal.aborted && Date.now() < endAt && (await this.sendWave(endpoint)));
      }),
    );
  }

  async test(webhookId: string): Promise<WebhookPost | Refusal> {
    const endpoint = await this.database.row<Endpoint>('SELECT id, url, sealedSecret FROM webhook WHERE id = ?', [
      webhookId,
    ]);
    if (!endpoint) return notFound();
    const [id, type, createdAt] = [newId(), 'test', new Date()];
    const body = bodyOf({ type, createdAt: createdAt.toISOString(), payload: {} });
    const post: PostRow = { id, type, body, status: 'pending', tries: 0, outcome: null, dueAt: null, createdAt };
    const outcome = await this.client.post(endpoint.url, this.keyring.open(endpoint.sealedSecret), post);
    await this.database.transaction(async (tx) => {
      await tx.run('INSERT INTO webhook_post (id, webhookId, type, body, createdAt) VALUES (?)', [
        [id, webhookId, type, body, createdAt],
      ]);
      await this.record(tx, post, outcome, false);
    });
    return toPost({ ...post, tries: 1, outcome, status: isSuccess(outcome) ? 'delivered' : 'failed' });
  }

  list(webhookId: string, query: PageQuery): Promise<Page<WebhookPost>> {
    const sql = 'SELECT * FROM webhook_post WHERE webhookId = ? AND id < ? ORDER BY id DESC LIMIT ?';
    return readPage(
      query,
      async (take) =>
        (await this.database.rows<PostRow>(sql, [webhookId, query.after ?? AFTER_EVERY_ID, take])).map(toPost),
      ({ id }) => id,
    );
  }

  @Job({ everyMs: HOUR_MS })
  prune(): Promise<void> {
    return this.database.prune('webhook_post', 'id < ?', [idDaysAgo(KEPT_FOR_DAYS)]);
  }

  /** Returns whether another wave may follow at once. A receiver in trouble gets one wave a run. */
  private async sendWave({ id: webhookId, url, sealedSecret }: Endpoint): Promise<boolean> {
    const wave = await this.database.transaction(async (tx) => {
      const due = await tx.rows<PostRow>(
        'SELECT * FROM webhook_post WHERE webhookId = ? AND dueAt <= ? ORDER BY dueAt LIMIT ? FOR UPDATE SKIP LOCKED',
        [webhookId, new Date(), WAVE_SIZE],
      );
      const lease = [new Date(Date.now() + LEASE_MS), due.map(({ id }) => id)];
      if (due.length > 0) await tx.run('UPDATE webhook_post SET dueAt = ? WHERE id IN (?)', lease);
      return due;
    });
    if (wave.length === 0) return false;

    const secret = this.keyring.open(sealedSecret);
    const tried = await Promise.all(
      wave.map(async (post) => ({ post, outcome: await this.client.post(url, secret, post) })),
    );
    await this.database.transaction(async (tx) => {
      for (const { post, outcome } of tried)
        await this.record(tx, post, outcome, Date.now() - post.createdAt.getTime() < TRIED_FOR_MS);
    });
    return tried.every(({ outcome }) => isSuccess(outcome));
  }

  private async record(
    tx: Transaction,
    { id, tries, createdAt }: PostRow,
    outcome: string,
    mayRetry: boolean,
  ): Promise<void> {
    const action = isSuccess(outcome) ? 'deliver' : mayRetry ? 'retry' : 'fail';
    const dueAt = action === 'retry' ? backOff(createdAt, 1000, HOUR_MS) : null;
    await this.transitions.apply(tx, webhookPostLifecycle, action, {
      where: { id },
      set: { tries: tries + 1, outcome, dueAt },
    });
  }
}

function isSuccess(outcome: string): boolean {
  return /^2\d\d$/.test(outcome);
}

function toPost({ id, type, body, status, tries, outcome, dueAt, createdAt }: PostRow): WebhookPost {
  return {
    id,
    type,
    body,
    status,
    tries,
    outcome,
    nextTryAt: dueAt?.toISOString() ?? null,
    createdAt: createdAt.toISOString(),
  };
}
