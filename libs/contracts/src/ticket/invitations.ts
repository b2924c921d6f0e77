import { event } from '../event';
import { Id, Nested, OneOf, Text } from '../fields';
import { routesOf } from '../route';
import { languages, type Language } from '../words';

const route = routesOf('ticket');

export class SmsLanguage {
  @OneOf(languages) language!: Language;
}

export const inviteGuest = route({
  method: 'POST',
  path: '/api/admin/shows/:showId/comps/:lineId/invitations',
  summary: "Send a guest their ticket's link by SMS",
  access: ['operator', 'support'],
  idempotent: true,
  body: SmsLanguage,
});

export const MOST_INVITED_AT_ONCE = 200;

export class InvitedLines {
  @Id({ list: { min: 1, max: MOST_INVITED_AT_ONCE } }) lineIds!: string[];
}

export class GuestsInvited extends InvitedLines {
  @Id() showId!: string;
  @OneOf(languages) language!: Language;
}

export const guestsInvited = event('ticket', 'guests.invited', GuestsInvited);

export class Invitation {
  @Text() phone!: string;
  @Text({ doc: 'The last part of the link.' }) token!: string;
}

export class InvitationList {
  @Nested(Invitation, { list: true, doc: 'Without those whose link no longer works.' }) items!: Invitation[];
}

export const readInvitations = route({
  method: 'POST',
  path: '/internal/invitations',
  summary: "Read guests' phones and links, which no message may carry",
  access: 'service',
  body: InvitedLines,
  reply: InvitationList,
});

export class GuestPhone {
  @Text() phone!: string;
  @OneOf(languages, { doc: 'Of their last invitation, or Chinese.' }) language!: Language;
}

export class GuestPhones {
  @Nested(GuestPhone, { list: true, doc: 'Each number once.' }) items!: GuestPhone[];
}

export const readGuestPhones = route({
  method: 'GET',
  path: '/internal/shows/:showId/guest-phones',
  summary: 'Read the phones of the guests who have a ticket, or had one until the show was cancelled',
  access: 'service',
  reply: GuestPhones,
});
