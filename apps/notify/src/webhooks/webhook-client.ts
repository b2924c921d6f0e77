import { createHmac, randomBytes } from 'node:crypto';
import type { Refusal } from '@frontrow/contracts';
import { badWebhookUrl, internalAddress } from '@frontrow/contracts/notify';
import { Injectable } from '@nestjs/common';
import { Agent, request } from 'undici';
import { NotifyConfig } from '../config';
import { AddressGuard, INTERNAL_ADDRESS } from './address-guard';

const TIMEOUT_MS = 10_000;
const SECRET_PREFIX = 'whsec_';

export function newWebhookSecret(): string {
  return SECRET_PREFIX + randomBytes(32).toString('base64');
}

/** Posts in the Standard Webhooks format. It follows no redirect, and keeps nothing of an answer but its status. */
@Injectable()
export class WebhookClient {
  private readonly guard: AddressGuard;
  private readonly agent: Agent;

  constructor(config: NotifyConfig) {
    this.guard = new AddressGuard(config.webhookNetworks);
    this.agent = new Agent({ connect: { lookup: this.guard.lookup, timeout: TIMEOUT_MS } });
  }

  refuse(address: string): Refusal | undefined {
    const url = URL.canParse(address) ? new URL(address) : undefined;
    if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) return badWebhookUrl();
    return this.guard.refusesHostOf(url) ? internalAddress() : undefined;
  }

  /** Returns the HTTP status, or the code of whatever kept it from coming. */
  async post(url: string, secret: string, { id, body }: { id: string; body: string }): Promise<string> {
    if (this.refuse(url)) return INTERNAL_ADDRESS;
    const timestamp = String(Math.floor(Date.now() / 1000));
    const key = Buffer.from(secret.slice(SECRET_PREFIX.length), 'base64');
    const signature = createHmac('sha256', key).update(`${id}.${timestamp}.${body}`).digest('base64');
    try {
      const answer = await request(url, {
        method: 'POST',
        headers: {
          'content-type': 'application/json',
          'user-agent': 'Frontrow',
          'webhook-id': id,
          'webhook-timestamp': timestamp,
          'webhook-signature': `v1,${signature}`,
        },
        body,
        dispatcher: this.agent,
        signal: AbortSignal.timeout(TIMEOUT_MS),
      });
      await answer.body.dump();
      return String(answer.statusCode);
    } catch (error) {
      const { code, name } = error as { code?: unknown; name: string };
      return typeof code === 'string' ? code : name;
    }
  }

  async onApplicationShutdown(): Promise<void> {
    await this.agent.destroy();
  }
}
