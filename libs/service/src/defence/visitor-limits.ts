import type { Refusal } from '@frontrow/contracts';
import { addressBusy } from '@frontrow/contracts/user';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { Policy } from '../policy';
import { RateLimits, type Use } from '../rate-limits/rate-limits';
import { RiskMarks } from './risk-marks';
import type { Limit } from './rules';
import type { Visitor } from './visitor';

export interface Excess {
  per: keyof Visitor;
  /** Absent while the excess may be many honest people, who get a challenge instead. */
  refusal?: Refusal;
}

interface LimitedUse extends Use {
  limit: Limit;
  per: keyof Visitor;
  most: number;
}

@Injectable()
export class VisitorLimits {
  /** Accounts refused for a burst. Their tries stop counting, or one script could use up its whole address's limit. */
  private readonly bursting = new LRUCache<string, Excess>({ max: 10_000 });

  constructor(
    private readonly rates: RateLimits,
    private readonly marks: RiskMarks,
    private readonly policy: Policy,
  ) {}

  /** Counts one use against every limit, in one trip to Redis, and marks whoever is past one. */
  async count(limits: Limit[], visitor: Visitor, saleId?: string): Promise<Excess[]> {
    const burst = limits[0]?.isBurst && this.bursting.get(visitor.account ?? '');
    if (burst) return [burst];
    const uses: LimitedUse[] = [];
    for (const limit of limits) {
      const { name, windowMs, bySale } = limit;
      for (const [per, setting] of limit.most) {
        const subject = visitor[per];
        const most = this.policy.settings[setting];
        if (subject)
          uses.push({ action: `${name}:${per}`, subject, windowMs, member: bySale && saleId, limit, per, most });
      }
    }
    if (uses.length === 0) return [];
    const counts = await this.rates.countEach(uses);
    return uses.flatMap((use, index) => this.judge(use, (counts[index] ?? 0) / use.most, visitor) ?? []);
  }

  private judge({ limit, per }: LimitedUse, timesTheLimit: number, visitor: Visitor): Excess | undefined {
    if (timesTheLimit <= 1) return undefined;
    if (limit.reason) this.marks.add(per === 'lookalikes' ? 'account' : per, visitor, limit.reason);
    const wait = { retryAfterSeconds: limit.windowMs / 1000 };
    if (per === 'lookalikes') return { per };
    if (per === 'address') {
      return {
        per,
        refusal: timesTheLimit > this.policy.settings.addressRefusalFactor ? addressBusy(wait) : undefined,
      };
    }
    const excess = { per, refusal: limit.refusal(wait) };
    if (limit.isBurst && visitor.account) this.bursting.set(visitor.account, excess, { ttl: limit.windowMs });
    return excess;
  }
}
