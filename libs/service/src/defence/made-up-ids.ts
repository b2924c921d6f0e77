import type { Refusal } from '@frontrow/contracts';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { AccessTokens } from '../access-tokens';
import { madeUpIds } from './rules';
import { visitorOf, type Origin, type Visitor } from './visitor';
import { VisitorLimits } from './visitor-limits';

const remembered = { maxSize: 50_000, sizeCalculation: () => 1, ttl: madeUpIds.windowMs };

/** Slows whoever asks for ids that do not exist. Only a miss is counted, and a refusal comes from memory. */
@Injectable()
export class MadeUpIds {
  private readonly refused = new LRUCache<string, Refusal>(remembered);
  /** A page that keeps asking for one deleted thing is not guessing. */
  private readonly counted = new LRUCache<string, true>(remembered);
  private anyRefusedUntil = 0;

  constructor(
    private readonly limits: VisitorLimits,
    private readonly tokens: AccessTokens,
  ) {}

  refuse(origin: Origin): Refusal | undefined {
    if (Date.now() > this.anyRefusedUntil) return undefined;
    const { account, device, address } = this.visitor(origin);
    // Signed-in fans answer for themselves, or one guesser could take the seat map from a whole campus.
    const own = this.refused.get(account ? `account:${account}` : `address:${address}`);
    return own ?? this.refused.get(`device:${device}`);
  }

  async count(origin: Origin, params: unknown): Promise<void> {
    const visitor = this.visitor(origin);
    const miss = JSON.stringify([visitor, params]);
    if (this.counted.has(miss)) return;
    this.counted.set(miss, true);
    for (const { per, refusal } of await this.limits.count([madeUpIds], visitor)) {
      if (!refusal) continue;
      this.refused.set(`${per}:${visitor[per]}`, refusal);
      this.anyRefusedUntil = Date.now() + madeUpIds.windowMs;
    }
  }

  /** Reads the token itself, because a route that is open to anyone does not. */
  private visitor(origin: Origin): Visitor {
    const token = origin.headers.authorization?.slice('Bearer '.length);
    return visitorOf(origin, token ? this.tokens.verify(token)?.id : undefined);
  }
}
