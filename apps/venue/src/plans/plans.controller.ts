import type { Page, Refusal } from '@frontrow/contracts';
import {
  changePlanTier,
  createPlan,
  importPlan,
  listPlans,
  lookUpPlan,
  previewPlan,
  readPlan,
  reimportPlan,
  savePlan,
  type Plan,
  type PlanPreview,
} from '@frontrow/contracts/venue';
import { alignLayout, changeTier, checkLayout, type Layout } from '@frontrow/seat-map';
import { Idempotency, Serve, type Call } from '@frontrow/service';
import { Controller } from '@nestjs/common';
import { AddPlan } from './add-plan';
import { Plans } from './plans';
import { PreviewPlan } from './preview-plan';
import { readPlanFile } from './read-plan-file';
import { RevisePlan } from './revise-plan';

@Controller()
export class PlansController {
  constructor(
    private readonly plans: Plans,
    private readonly addPlan: AddPlan,
    private readonly revisePlan: RevisePlan,
    private readonly previewPlan: PreviewPlan,
    private readonly idempotency: Idempotency,
  ) {}

  @Serve(listPlans)
  list({ query }: Call<typeof listPlans>): Promise<Page<Plan>> {
    return this.plans.list(query);
  }

  @Serve(readPlan)
  read({ params }: Call<typeof readPlan>): Promise<Plan | Refusal> {
    return this.plans.read(params.planId);
  }

  @Serve(lookUpPlan)
  lookUp({ params }: Call<typeof lookUpPlan>): Promise<Plan | Refusal> {
    return this.plans.read(params.planId);
  }

  @Serve(previewPlan)
  preview({ query, body }: Call<typeof previewPlan>): Promise<PlanPreview | Refusal> {
    return this.previewPlan.run(body, query.planId);
  }

  @Serve(createPlan)
  create(call: Call<typeof createPlan>): Promise<Plan | Refusal> {
    const { params, body } = call;
    const read = (): Layout => checkLayout(body.layout);
    return this.idempotency.once(call, (tx) => this.addPlan.run(tx, { ...params, name: body.name, read }));
  }

  @Serve(importPlan)
  import(call: Call<typeof importPlan>): Promise<Plan | Refusal> {
    const { params, query, body } = call;
    const read = (): Layout => readPlanFile(body).layout;
    return this.idempotency.once(call, (tx) => this.addPlan.run(tx, { ...params, name: query.name, read }));
  }

  @Serve(savePlan)
  save({ params, body: { version, name, layout } }: Call<typeof savePlan>): Promise<Plan | Refusal> {
    return this.revisePlan.run({ ...params, version, name, revise: () => checkLayout(layout) });
  }

  @Serve(reimportPlan)
  reimport({ params, query: { version }, body }: Call<typeof reimportPlan>): Promise<Plan | Refusal> {
    const revise = (current: Layout): Layout => alignLayout(current, readPlanFile(body).layout);
    return this.revisePlan.run({ ...params, version, revise });
  }

  @Serve(changePlanTier)
  changeTier({ params: { planId, tierId }, body }: Call<typeof changePlanTier>): Promise<Plan | Refusal> {
    const revise = (current: Layout): Layout => changeTier(current, tierId, body);
    return this.revisePlan.run({ planId, version: body.version, revise });
  }
}
