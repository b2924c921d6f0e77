import { Int, Nested } from '../fields';
import { refusal } from '../refusal';
import { routesOf } from '../route';
import { CompTerms, Guest, GuestError } from '../ticket/comps';
import { Place } from '../ticket/lines';
import { MaskedPerson } from '../user/attendees';

const route = routesOf('order');

export const MOST_GUEST_LIST_BYTES = 20 * 2 ** 20;

/** `subjects` holds the reader's code for the cause. */
export const guestListUnreadable = refusal('GUEST_LIST_UNREADABLE', 422, 'The file cannot be read as a guest list.');

export class PreviewedGuest {
  @Int() row!: number;
  @Nested(MaskedPerson) attendee!: MaskedPerson;
  @Nested(Place) place!: Place;
}

export class GuestCounts {
  @Int({ doc: 'Guests who get a ticket.' }) added!: number;
  @Int({ doc: 'Guests who had one already.' }) known!: number;
}

export class GuestListPreview extends GuestCounts {
  @Int({ doc: 'Of those added.' }) withPhone!: number;
  @Nested(PreviewedGuest, { list: true, doc: 'The first 100 of those added.' }) sample!: PreviewedGuest[];
  @Nested(GuestError, { list: true }) errors!: GuestError[];
}

export const previewGuestList = route({
  method: 'POST',
  path: '/api/admin/shows/:showId/guest-list-previews',
  summary: 'See what a guest list in CSV or xlsx would issue. Nothing is saved',
  access: ['operator'],
  audit: 'none',
  query: CompTerms,
  body: 'bytes',
  maxBodyBytes: MOST_GUEST_LIST_BYTES,
  reply: GuestListPreview,
});

export const importGuestList = route({
  method: 'POST',
  path: '/api/admin/shows/:showId/guest-lists',
  summary: "Issue tickets to a list's new guests, all or nothing",
  access: ['operator'],
  idempotent: true,
  query: CompTerms,
  body: 'bytes',
  maxBodyBytes: MOST_GUEST_LIST_BYTES,
  reply: GuestCounts,
});

export class NewComp extends CompTerms {
  @Nested(Guest) guest!: Guest;
}

export const addComp = route({
  method: 'POST',
  path: '/api/admin/shows/:showId/comps',
  summary: 'Issue a ticket to one guest, unless they have one',
  access: ['operator'],
  idempotent: true,
  body: NewComp,
  reply: GuestCounts,
});
