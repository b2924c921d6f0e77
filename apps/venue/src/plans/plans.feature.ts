import type { Feature } from '@frontrow/service';
import { AddPlan } from './add-plan';
import { PlanRow } from './plan.entity';
import { Plans } from './plans';
import { PlansController } from './plans.controller';
import { planTable } from './plans.migration';
import { PreviewPlan } from './preview-plan';
import { RevisePlan } from './revise-plan';

export const plans: Feature = {
  controllers: [PlansController],
  providers: [Plans, AddPlan, RevisePlan, PreviewPlan],
  entities: [PlanRow],
  migrations: [planTable],
};
