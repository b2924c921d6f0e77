import { event } from '../event';
import { Id, Instant, Int, Json, Nested, Text } from '../fields';
import { pageOf, PageQuery } from '../page';
import { refusal } from '../refusal';
import { routesOf } from '../route';
import { Venue } from './venues';

const route = routesOf('venue');

export const MOST_PLAN_BYTES = 100_000_000;
const planName = { min: 1, max: 200, pattern: /\S/ };

/** `subjects` holds the place of the fault. */
export const planBroken = refusal('PLAN_BROKEN', 422, 'The seating plan cannot be read.');
export const planOutdated = refusal('PLAN_OUTDATED', 409, 'The plan has been changed since you opened it.');

export class PlanTier {
  @Text() id!: string;
  @Text() name!: string;
  @Text() color!: string;
  @Int({ doc: 'May be 0.' }) seats!: number;
}

export class Plan {
  @Id() id!: string;
  @Text() name!: string;
  @Int({ doc: 'Rises with every change. A save names the version that it began from.' }) version!: number;
  @Text() layoutHash!: string;
  @Int() seats!: number;
  @Nested(PlanTier, { list: true }) tiers!: PlanTier[];
  @Nested(Venue) venue!: Venue;
  @Instant() savedAt!: string;
}

export const planChanged = event('venue', 'plan.changed', Plan);

export class PlanQuery extends PageQuery {
  @Id({ optional: true }) venueId?: string;
}

export const listPlans = route({
  method: 'GET',
  path: '/api/admin/plans',
  summary: 'List the seating plans, newest first',
  access: ['operator'],
  query: PlanQuery,
  reply: pageOf(Plan),
});

export const readPlan = route({
  method: 'GET',
  path: '/api/admin/plans/:planId',
  summary: 'Read a seating plan',
  access: ['operator'],
  reply: Plan,
});

export const lookUpPlan = route({
  method: 'GET',
  path: '/internal/plans/:planId',
  summary: 'Read a seating plan with its venue and tiers',
  access: 'service',
  reply: Plan,
});

export class NewPlan {
  @Text(planName) name!: string;
  @Json({ doc: 'In the form that /api/layouts serves.' }) layout!: object;
}

export const createPlan = route({
  method: 'POST',
  path: '/api/admin/venues/:venueId/plans',
  summary: 'Add a seating plan from a layout',
  access: ['operator'],
  body: NewPlan,
  maxBodyBytes: MOST_PLAN_BYTES,
  reply: Plan,
  idempotent: true,
});

export class PlanEdit extends NewPlan {
  @Int({ doc: 'The version that was edited.' }) version!: number;
}

export const savePlan = route({
  method: 'PUT',
  path: '/api/admin/plans/:planId',
  summary: "Save an edit of a plan's layout, in which every seat has kept its index",
  access: ['operator'],
  body: PlanEdit,
  maxBodyBytes: MOST_PLAN_BYTES,
  reply: Plan,
});

export class TierEdit {
  @Int({ doc: 'The version of the plan that was read.' }) version!: number;
  @Text({ min: 1, max: 64 }) name!: string;
  @Text({ pattern: /^#[0-9a-fA-F]{6}$/ }) color!: string;
}

export const changePlanTier = route({
  method: 'PUT',
  path: '/api/admin/plans/:planId/tiers/:tierId',
  summary: 'Rename or recolour a price tier',
  access: ['operator'],
  body: TierEdit,
  reply: Plan,
});

export class PlanImportQuery {
  @Text({ ...planName, optional: true, doc: "By default, the name in the file, or else the venue's." }) name?: string;
}

export const importPlan = route({
  method: 'POST',
  path: '/api/admin/venues/:venueId/plans/import',
  summary: "Add a seating plan from a file in pretix's format",
  access: ['operator'],
  query: PlanImportQuery,
  body: 'bytes',
  maxBodyBytes: MOST_PLAN_BYTES,
  reply: Plan,
  idempotent: true,
});

export class PlanReimportQuery {
  @Int({ doc: 'The version that the file replaces.' }) version!: number;
}

export const reimportPlan = route({
  method: 'PUT',
  path: '/api/admin/plans/:planId/import',
  summary: "Replace a plan's layout from a file in pretix's format. Seats keep their indexes",
  access: ['operator'],
  query: PlanReimportQuery,
  body: 'bytes',
  maxBodyBytes: MOST_PLAN_BYTES,
  reply: Plan,
});

export class ImportNote {
  @Text() code!: string;
  @Int() count!: number;
  @Text() example!: string;
  @Text() message!: string;
}

/** Seats, by index. */
export class PlanDifferences {
  @Int({ list: true }) added!: number[];
  @Int({ list: true }) removed!: number[];
  @Int({ list: true }) relabelled!: number[];
  @Int({ list: true }) retiered!: number[];
}

export class PlanPreview {
  @Json() layout!: object;
  @Int() seats!: number;
  @Nested(PlanTier, { list: true }) tiers!: PlanTier[];
  @Nested(ImportNote, { list: true }) notes!: ImportNote[];
  @Nested(PlanDifferences, { nullable: true, doc: 'Null without a planId.' }) differences!: PlanDifferences | null;
}

export class PlanPreviewQuery {
  @Id({ optional: true, doc: 'The plan that the file would replace.' }) planId?: string;
}

export const previewPlan = route({
  method: 'POST',
  path: '/api/admin/plan-previews',
  summary: "See what a file in pretix's format would become. Nothing is saved",
  access: ['operator'],
  audit: 'none',
  query: PlanPreviewQuery,
  body: 'bytes',
  maxBodyBytes: MOST_PLAN_BYTES,
  reply: PlanPreview,
});
