import { Flag, Id, Int, Nested, OneOf, Text } from '../fields';
import { ShowHeading } from '../match/shows';
import { pageOf, PageQuery } from '../page';
import { Problem, refusal, type Refusal } from '../refusal';
import { routesOf } from '../route';
import { MaskedPerson, Person } from '../user/attendees';
import { languages, type Language } from '../words';
import { Place, PricedPlace } from './lines';
import { ticketStatuses } from './tickets';

const route = routesOf('ticket');

export const MOST_GUESTS = 10_000;
export const MOST_BATCH_BYTES = 8 * 2 ** 20;
export const compSources = ['comp', 'outside'] as const;

const guestListHasErrors = refusal('GUEST_LIST_HAS_ERRORS', 422, 'Some rows are wrong, so nothing was issued.');

/** The seat is any of the allotment's that fits every label given. */
export class Guest extends Person {
  @Text({ optional: true, max: 40 }) phone?: string;
  @Text({ optional: true, max: 200 }) section?: string;
  @Text({ optional: true, max: 200 }) seatRow?: string;
  @Text({ optional: true, max: 200 }) seat?: string;
  @Text({ optional: true, max: 200 }) tier?: string;
  @Text({ optional: true, max: 200 }) note?: string;
}

export class ListedGuest extends Guest {
  @Int({ doc: 'As the spreadsheet numbers it.' }) row!: number;
}

export class CompTerms {
  @Id() allotmentId!: string;
  @OneOf(compSources, { doc: '`outside` is a ticket that a partner sold, recorded at its face price.' })
  source!: (typeof compSources)[number];
  @OneOf(languages, { optional: true, doc: 'Sends each guest with a phone their link, in this language.' })
  smsLanguage?: Language;
}

export class CompBatch extends CompTerms {
  @Id() showId!: string;
  @Nested(ListedGuest, { list: { max: MOST_GUESTS } }) guests!: ListedGuest[];
}

export class GuestError {
  @Int() row!: number;
  @Text() code!: string;
  @Text() message!: string;
}

/** Its `subjects` are the codes of the errors. */
export function refuseGuestErrors(errors: GuestError[]): Refusal {
  const detail = errors
    .slice(0, 10)
    .map(({ row, message }) => `Row ${row}: ${message}`)
    .join(' ');
  return guestListHasErrors({ detail, subjects: [...new Set(errors.map(({ code }) => code))] });
}

export class SeatedGuest {
  @Int() row!: number;
  @Id() orderId!: string;
  @Id() lineId!: string;
  @Nested(PricedPlace) place!: PricedPlace;
}

export class CompPlan {
  @Nested(ShowHeading) show!: ShowHeading;
  @Nested(SeatedGuest, { list: true }) seated!: SeatedGuest[];
  @Int({ doc: "Guests who already have a guest's ticket for the show, and get no other." }) known!: number;
  @Nested(GuestError, { list: true }) errors!: GuestError[];
}

/** Has one or the other. */
export class CompOutcome {
  @Nested(CompPlan, { optional: true }) issued?: CompPlan;
  @Nested(Problem, { optional: true }) problem?: Problem;
}

export const planComps = route({
  method: 'POST',
  path: '/internal/comp-plans',
  summary: 'Say which seats these guests would get. Nothing is saved',
  access: 'service',
  body: CompBatch,
  maxBodyBytes: MOST_BATCH_BYTES,
  reply: CompPlan,
});

export const issueComps = route({
  method: 'PUT',
  path: '/internal/comp-batches/:batchId',
  summary: 'Issue tickets to all these guests, or to none. A repeat gets the first outcome, even a refusal',
  access: 'service',
  body: CompBatch,
  maxBodyBytes: MOST_BATCH_BYTES,
  reply: CompOutcome,
});

export class Comp {
  @Id() lineId!: string;
  @Id() ticketId!: string;
  @OneOf(ticketStatuses) status!: (typeof ticketStatuses)[number];
  @OneOf(compSources) source!: (typeof compSources)[number];
  @Text() allotmentName!: string;
  @Nested(MaskedPerson) attendee!: MaskedPerson;
  @Nested(Place) place!: Place;
  @Text({ nullable: true }) maskedPhone!: string | null;
  @Text({ nullable: true }) note!: string | null;
  @Flag({ doc: 'It has a link that works.' }) shared!: boolean;
}

export class CompSearch extends PageQuery {
  @Id({ optional: true }) allotmentId?: string;
  @Text({ optional: true, max: 40 }) documentNumber?: string;
}

export const findComps = route({
  method: 'POST',
  path: '/api/admin/shows/:showId/comp-searches',
  summary: "List the live tickets of a show's guests, newest first",
  access: ['operator', 'support'],
  audit: 'none',
  body: CompSearch,
  reply: pageOf(Comp),
});

export const withdrawComp = route({
  method: 'DELETE',
  path: '/api/admin/shows/:showId/comps/:lineId',
  summary: "Void a guest's unused ticket. Its seat returns to its allotment",
  access: ['operator'],
});
