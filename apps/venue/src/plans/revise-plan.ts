import { Refusal } from '@frontrow/contracts';
import { planChanged, planOutdated, type Plan } from '@frontrow/contracts/venue';
import { Database } from '@frontrow/database';
import { Outbox } from '@frontrow/messaging';
import { PlanError, type Layout } from '@frontrow/seat-map';
import { Injectable } from '@nestjs/common';
import { LayoutStore } from '../layouts/layout-store';
import { packLayout } from '../layouts/pack-layout';
import { PlanRow } from './plan.entity';
import { Plans } from './plans';
import { unlessBroken } from './unless-broken';

interface Revision {
  planId: string;
  /** The version that the change began from. */
  version: number;
  name?: string;
  /** Gives a checked layout, or throws `PlanError`. */
  revise: (current: Layout) => Layout;
}

@Injectable()
export class RevisePlan {
  constructor(
    private readonly database: Database,
    private readonly plans: Plans,
    private readonly layouts: LayoutStore,
    private readonly outbox: Outbox,
  ) {}

  async run({ planId, version, name, revise }: Revision): Promise<Plan | Refusal> {
    const plan = await this.plans.read(planId);
    if (plan instanceof Refusal) return plan;
    const current = await this.layouts.layout(plan.layoutHash);
    const packed = unlessBroken(() => packLayout(keepingIndexes(current, revise(current))));
    // A save that is repeated because its reply was lost ends here.
    const sameName = (name?.trim() ?? plan.name) === plan.name;
    if (!(packed instanceof Refusal) && packed.hash === plan.layoutHash && sameName) return plan;
    if (version !== plan.version) return planOutdated();
    if (packed instanceof Refusal) return packed;

    const { hash: layoutHash, seats, tiers } = packed;
    const savedAt = new Date();
    const changes = { name: name?.trim() ?? plan.name, version: version + 1, layoutHash, seats, tiers };
    return this.database.transaction(async (tx) => {
      const { affected } = await tx.manager.update(PlanRow, { id: planId, version }, { ...changes, savedAt });
      if (affected === 0) return planOutdated();
      await this.layouts.add(tx, packed);
      const saved = { ...plan, ...changes, savedAt: savedAt.toISOString() };
      this.outbox.add(tx, [planChanged.of(planId, saved)]);
      return saved;
    });
  }
}

/** Holds and tickets name seats by index, so a seat that goes is flagged as removed and never dropped. */
function keepingIndexes(current: Layout, next: Layout): Layout {
  const [had, has] = [current.seats.x.length, next.seats.x.length];
  if (has < had)
    throw new PlanError('seats', {
      zh: `只有 ${has} 项，原图有 ${had} 项；去掉的座位应标记为已移除`,
      en: `has ${has} entries where the plan has ${had}; flag seats as removed`,
    });
  return next;
}
