import { Id, Nested, Text } from '../fields';
import { refusal } from '../refusal';
import { routesOf } from '../route';
import { PlanDifferences } from '../venue/plans';
import { MOST_PRICES, ShowSetup, ShowTier } from './show-setup';
import { TierPrice } from './shows';

const route = routesOf('match');

export const otherVenue = refusal('OTHER_VENUE', 409, 'A published show cannot move to another venue.');
export const planChanging = refusal('PLAN_CHANGING', 409, "Another change of this show's plan is under way.");

export class PlanChoice {
  @Id({ doc: "The show's own plan, to take up its edits, or another." }) planId!: string;
}

export class ShowPlanPreview extends PlanDifferences {
  @Text() layoutHash!: string;
  @Nested(ShowTier, { list: true }) tiers!: ShowTier[];
}

export class ShowPlanChange extends PlanChoice {
  @Text({ min: 1, max: 64, doc: 'From the preview, so that only what was seen is applied.' }) layoutHash!: string;
  @Nested(TierPrice, { list: { max: MOST_PRICES }, doc: 'For every tier of the preview.' }) prices!: TierPrice[];
}

export const previewShowPlan = route({
  method: 'GET',
  path: '/api/admin/shows/:showId/plan-preview',
  summary: "See how a plan, as it is now, differs from a show's layout",
  access: ['operator'],
  query: PlanChoice,
  reply: ShowPlanPreview,
});

export const changeShowPlan = route({
  method: 'PUT',
  path: '/api/admin/shows/:showId/plan',
  summary: "Give a show a plan's layout, unless that would remove or relabel a held or sold seat",
  access: ['operator'],
  body: ShowPlanChange,
  reply: ShowSetup,
});
