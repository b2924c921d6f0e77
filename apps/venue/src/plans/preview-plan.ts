import { Refusal } from '@frontrow/contracts';
import type { PlanPreview } from '@frontrow/contracts/venue';
import { alignLayout, compareLayouts } from '@frontrow/seat-map';
import { Injectable } from '@nestjs/common';
import { LayoutStore } from '../layouts/layout-store';
import { packLayout } from '../layouts/pack-layout';
import { Plans } from './plans';
import { readPlanFile } from './read-plan-file';
import { unlessBroken } from './unless-broken';

@Injectable()
export class PreviewPlan {
  constructor(
    private readonly plans: Plans,
    private readonly layouts: LayoutStore,
  ) {}

  async run(file: Buffer, planId?: string): Promise<PlanPreview | Refusal> {
    const plan = planId === undefined ? undefined : await this.plans.read(planId);
    if (plan instanceof Refusal) return plan;
    const current = plan && (await this.layouts.layout(plan.layoutHash));

    return unlessBroken(() => {
      const read = readPlanFile(file);
      const layout = current ? alignLayout(current, read.layout) : read.layout;
      const { seats, tiers } = packLayout(layout);
      const notes = read.notes.map(({ code, params, message }) => ({ code, ...params, message }));
      return { layout, seats, tiers, notes, differences: current ? compareLayouts(current, layout) : null };
    });
  }
}
