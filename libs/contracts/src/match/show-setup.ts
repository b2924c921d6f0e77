import { Flag, Id, Instant, Int, Nested, OneOf, Text } from '../fields';
import { pageOf, PageQuery } from '../page';
import { refusal } from '../refusal';
import { routesOf } from '../route';
import { Prose, Words } from '../words';
import { ImageUrl } from './images';
import { MatchInput } from './matches';
import { MOST_REFUND_STEPS, RefundStep } from './refund-ladder';
import { SaleWindow } from './sales';
import { admissionModes, realNamePolicies, Show, showStatuses, TierPrice } from './shows';
import { catalogueReaders } from './tournaments';

const route = routesOf('match');

export const MOST_MATCHES_PER_SHOW = 30;
export const MOST_PRICES = 500;

export const showIsCancelled = refusal('SHOW_IS_CANCELLED', 409, 'This show is cancelled.');

/** What shows made from one template have in common. */
export class ShowTerms {
  @Nested(Prose, { optional: true }) description?: Prose;
  @ImageUrl() posterUrl?: string | null;
  @Nested(TierPrice, { optional: true, list: { max: MOST_PRICES } }) prices?: TierPrice[];
  @OneOf(admissionModes, { optional: true }) admitBy?: Show['admitBy'];
  @Flag({ optional: true }) reentry?: boolean;
  @OneOf(realNamePolicies, { optional: true }) realName?: Show['realName'];
  @Nested(RefundStep, { optional: true, list: { max: MOST_REFUND_STEPS } }) refundLadder?: RefundStep[];
  @Flag({ optional: true, doc: 'On by default.' }) singleSeatRule?: boolean;
  @Int({ optional: true, nullable: true, min: 1, max: 1_000_000 }) permittedCapacity?: number | null;
}

export class ShowOptions extends ShowTerms {
  @Id({ optional: true, list: { max: MOST_MATCHES_PER_SHOW } }) matchIds?: string[];
}

export class NewShow extends ShowOptions {
  @Id() tournamentId!: string;
  @Id({ doc: 'The show takes the layout that this plan has now.' }) planId!: string;
  @Nested(Words) title!: Words;
  @Instant() doorsAt!: string;
  @Instant() endsAt!: string;
  @Nested(MatchInput, { optional: true, list: { max: MOST_MATCHES_PER_SHOW } }) newMatches?: MatchInput[];
  @Nested(SaleWindow, { optional: true, doc: 'Drafts a sale of this show alone.' }) sale?: SaleWindow;
}

/** What is left out stays as it is. */
export class ShowChanges extends ShowOptions {
  @Nested(Words, { optional: true }) title?: Words;
  @Instant({ optional: true }) doorsAt?: string;
  @Instant({ optional: true }) endsAt?: string;
}

export class ShowTier {
  @Text() id!: string;
  @Text() name!: string;
  @Text() color!: string;
  @Int() seats!: number;
}

/** A show as staff see it. */
export class ShowSetup extends Show {
  @Id() venueId!: string;
  @Id() planId!: string;
  @Nested(ShowTier, { list: true, doc: "The layout's tiers that have seats." }) tiers!: ShowTier[];
  @Id({ nullable: true, doc: 'Its sale, even a draft one.' }) saleId!: string | null;
}

export class ShowSetupQuery extends PageQuery {
  @Id({ optional: true }) tournamentId?: string;
  @OneOf(showStatuses, { optional: true }) status?: Show['status'];
  @OneOf(['upcoming', 'past'], { optional: true, doc: 'Upcoming shows come soonest first; otherwise latest first.' })
  when?: 'upcoming' | 'past';
}

export const listShowSetups = route({
  method: 'GET',
  path: '/api/admin/shows',
  summary: 'List shows, drafts too',
  access: catalogueReaders,
  query: ShowSetupQuery,
  reply: pageOf(ShowSetup),
});

export const readShowSetup = route({
  method: 'GET',
  path: '/api/admin/shows/:showId',
  summary: 'Read a show, even a draft',
  access: catalogueReaders,
  reply: ShowSetup,
});

export const createShow = route({
  method: 'POST',
  path: '/api/admin/shows',
  summary: 'Draft a show, with its new matches and its sale if given: all or nothing',
  access: ['operator'],
  idempotent: true,
  body: NewShow,
  reply: ShowSetup,
});

export const changeShow = route({
  method: 'PUT',
  path: '/api/admin/shows/:showId',
  summary: 'Change a show. Existing orders keep their prices',
  access: ['operator'],
  body: ShowChanges,
  reply: ShowSetup,
});

export const discardShow = route({
  method: 'POST',
  path: '/api/admin/shows/:showId/discard',
  summary: 'Cancel a draft show, which fans never see',
  access: ['operator'],
  reply: ShowSetup,
});
