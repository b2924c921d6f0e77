import { Flag, Id, Instant, Int, Nested, OneOf, Text } from '../fields';
import { event } from '../event';
import { pageOf, PageQuery } from '../page';
import { routesOf } from '../route';
import { Prose, Words } from '../words';
import { Presale } from './presales';
import { Postponement, RefundStep } from './refund-ladder';

const route = routesOf('match');

export const MOST_SEATS_PER_ACCOUNT = 20;
export const admissionModes = ['code', 'document', 'both'] as const;
export const realNamePolicies = ['strict', 'relaxed'] as const;
export const showStatuses = ['draft', 'published', 'cancelled'] as const;

export class Slot {
  @Id({ nullable: true, doc: 'Null while this is a placeholder.' }) teamId!: string | null;
  @Nested(Words, { doc: "The team's name, or the placeholder's." }) name!: Words;
  @Text({ nullable: true }) logoUrl!: string | null;
}

export class ShowMatch {
  @Id() id!: string;
  @Nested(Words) stage!: Words;
  @Instant() startsAt!: string;
  @Int() bestOf!: number;
  @Nested(Slot, { list: { min: 2, max: 2 } }) slots!: Slot[];
}

export class TierPrice {
  @Text({ min: 1, max: 64 }) tierId!: string;
  @Int({ max: 10_000_000 }) priceFen!: number;
}

export class SaleTerms {
  @Id() id!: string;
  @Instant() opensAt!: string;
  @Instant() closesAt!: string;
  @Flag() paused!: boolean;
  @Int({ min: 1, max: MOST_SEATS_PER_ACCOUNT, doc: 'For each show.' }) maxPerAccount!: number;
  @Flag() waitingRoom!: boolean;
  @Nested(Presale, { list: true, doc: 'Soonest first.' }) presales!: Presale[];
}

/** What an order or a ticket says about its show. */
export class ShowHeading {
  @Id() id!: string;
  @Nested(Words) title!: Words;
  @Nested(Words) venueName!: Words;
  @Text({ doc: "The venue's IANA zone." }) timeZone!: string;
  @Instant() doorsAt!: string;
  @Instant() endsAt!: string;
  @Nested(ShowMatch, { list: true }) matches!: ShowMatch[];
}

export class Show extends ShowHeading {
  @Int({ doc: 'Rises with every change, so that a copy can ignore older news.' }) version!: number;
  @OneOf(showStatuses) status!: (typeof showStatuses)[number];
  @Id() tournamentId!: string;
  @Nested(Words) tournamentName!: Words;
  @Nested(Words) venueAddress!: Words;
  @Nested(Prose) description!: Prose;
  @Text({ nullable: true }) posterUrl!: string | null;
  @Text() layoutHash!: string;
  @Nested(TierPrice, { list: true }) prices!: TierPrice[];
  @OneOf(admissionModes) admitBy!: (typeof admissionModes)[number];
  @Flag() reentry!: boolean;
  @OneOf(realNamePolicies, { doc: 'Under `strict`, an attendee gets one refund, and no ticket can be transferred.' })
  realName!: (typeof realNamePolicies)[number];
  @Nested(RefundStep, { list: true, doc: 'Empty when fans cannot refund.' }) refundLadder!: RefundStep[];
  @Nested(Postponement, { nullable: true }) postponement!: Postponement | null;
  @Flag({ doc: 'Whether fans who pick seats must not strand a single one.' }) singleSeatRule!: boolean;
  @Int({ nullable: true, doc: 'The most tickets of any source that the permit allows.' }) permittedCapacity!:
    number | null;
  @Nested(SaleTerms, { nullable: true, doc: 'Null until a published sale includes the show.' }) sale!: SaleTerms | null;
}

export function headingOf({ id, title, venueName, timeZone, doorsAt, endsAt, matches }: ShowHeading): ShowHeading {
  return { id, title, venueName, timeZone, doorsAt, endsAt, matches };
}

/** The whole show after any change to it, its sale or its matches; drafts too. */
export const showChanged = event('show', 'show.changed', Show);

export const listShows = route({
  method: 'GET',
  path: '/api/shows',
  summary: 'List the published shows that have not ended, soonest first',
  access: 'anyone',
  query: PageQuery,
  reply: pageOf(Show),
});

export const readShow = route({
  method: 'GET',
  path: '/api/shows/:showId',
  summary: 'Read a published show',
  access: 'anyone',
  reply: Show,
});

export class ServerTime {
  @Instant() now!: string;
}

export const readTime = route({
  method: 'GET',
  path: '/api/time',
  summary: "Read the server's clock, which countdowns and ticket codes follow",
  access: 'anyone',
  reply: ServerTime,
});
