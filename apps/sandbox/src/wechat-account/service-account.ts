import { createHash, randomUUID } from 'node:crypto';
import { HOUR_MS, MINUTE_MS } from '../formats';
import type { Journal, Table } from '../journal';

export interface WechatMessage {
  openid: string;
  templateId: string;
  url?: string;
  data: Record<string, { value: string }>;
  sentAtMs: number;
}

interface Code {
  openid: string;
  expiresAtMs: number;
  used: boolean;
}

interface Token {
  value: string;
  expiresAtMs: number;
}

export class ServiceAccount {
  private readonly codes: Table<Code>;
  private readonly tokens: Table<Token>;
  private readonly messages: Table<WechatMessage>;

  constructor(journal: Journal) {
    this.codes = journal.table('wechat-codes');
    this.tokens = journal.table('wechat-tokens');
    this.messages = journal.table('wechat-messages');
  }

  /** The same nickname is always the same WeChat user. */
  authorize(nickname: string): { code: string; openid: string } {
    const openid = `o${createHash('sha256').update(nickname).digest('base64url').slice(0, 27)}`;
    const code = randomUUID().replaceAll('-', '');
    this.codes.set(code, { openid, expiresAtMs: Date.now() + 5 * MINUTE_MS, used: false });
    return { code, openid };
  }

  redeem(code: string): { openid: string } | 'invalid' | 'used' {
    const found = this.codes.get(code);
    if (!found || found.expiresAtMs < Date.now()) return 'invalid';
    if (found.used) return 'used';
    this.codes.set(code, { ...found, used: true });
    return found;
  }

  /** A new token leaves the last one five minutes, and ends any before it. A stable one is reused while it lasts. */
  issueToken(kind: 'plain' | 'stable'): Token {
    const current = this.tokens.get(kind);
    const graceEndsAtMs = Date.now() + 5 * MINUTE_MS;
    if (kind === 'stable' && current && current.expiresAtMs > graceEndsAtMs) return current;
    if (current)
      this.tokens.set(`${kind}-previous`, { ...current, expiresAtMs: Math.min(current.expiresAtMs, graceEndsAtMs) });
    const token = { value: randomUUID(), expiresAtMs: Date.now() + 2 * HOUR_MS };
    this.tokens.set(kind, token);
    return token;
  }

  accepts(token: string | undefined): boolean {
    return [...this.tokens.values()].some(({ value, expiresAtMs }) => value === token && expiresAtMs > Date.now());
  }

  /** A repeat under the same `client_msg_id` is not shown again. */
  send(message: WechatMessage, clientId: string = randomUUID()): void {
    this.messages.set(clientId, message);
  }

  sentTo(openid?: string): WechatMessage[] {
    return [...this.messages.values()].filter((message) => openid === undefined || message.openid === openid);
  }
}
