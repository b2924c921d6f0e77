import type { Refusal } from '@frontrow/contracts';
import { addressBusy } from '@frontrow/contracts/user';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { Policy } from '../policy';
import { RateLimits } from '../rate-limits/rate-limits';
import { RiskMarks } from './risk-marks';
import type { Limit } from './rules';
import type { Visitor } from './visitor';

export interface Excess {
  per: keyof Visitor;
  /** Absent while the excess may be many honest people, who get a challenge instead. */
  refusal?: Refusal;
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
    const counting: Promise<Excess | undefined>[] = [];
    for (const limit of limits) {
      for (const [per, setting] of limit.most) {
        const subject = visitor[per];
        if (!subject) continue;
        const used = this.rates.count(`${limit.name}:${per}`, subject, limit.windowMs, limit.bySale && saleId);
        counting.push(used.then((uses) => this.judge(limit, per, uses / this.policy.settings[setting], visitor)));
      }
    }
    return (await Promise.all(counting)).filter((excess) => excess !== undefined);
  }

  private judge(limit: Limit, per: keyof Visitor, timesTheLimit: number, visitor: Visitor): Excess | undefined {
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
