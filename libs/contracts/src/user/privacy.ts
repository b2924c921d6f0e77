import { event } from '../event';
import { Id, Instant, Int, Nested } from '../fields';
import { Notice } from '../notify/inbox';
import { OwnFapiao } from '../order/fapiao';
import { Order } from '../order/orders';
import { refusal } from '../refusal';
import { routesOf } from '../route';
import { TicketRecord } from '../ticket/privacy';
import { Person } from './attendees';
import { Contact } from './contacts';
import { Membership } from './membership';
import { RestrictionTerms } from './restrictions';
import { FanSession } from './sign-in';

const route = routesOf('user');

export const ticketsLive = refusal('TICKETS_LIVE', 409, 'You have a ticket for a show that has not ended.');
export const seatsHeld = refusal('SEATS_HELD', 409, 'You are holding seats.');
export const moneyInFlight = refusal('MONEY_IN_FLIGHT', 409, 'A payment or a refund of yours has not finished.');

export class Consent {
  @Id() attendeeId!: string;
  @Int() version!: number;
  @Instant() givenAt!: string;
}

export class PrivacyStanding {
  @Int({ doc: 'How long after a show its documents are erased.' }) documentsKeptDays!: number;
  @Nested(Consent, { nullable: true }) latestConsent!: Consent | null;
}

export const readPrivacy = route({
  method: 'GET',
  path: '/api/account/privacy',
  summary: 'Read how long documents are kept, and when I last consented',
  access: 'fan',
  reply: PrivacyStanding,
});

export class OwnAttendee extends Person {
  @Id() id!: string;
}

export class OwnData {
  @Instant() exportedAt!: string;
  @Nested(Contact) account!: Contact;
  @Nested(OwnAttendee, { list: true }) attendees!: OwnAttendee[];
  @Nested(Consent, { list: true }) consents!: Consent[];
  @Nested(FanSession, { list: true }) devices!: FanSession[];
  @Nested(Membership) membership!: Membership;
  @Nested(RestrictionTerms, { list: true, doc: 'Those on the account itself.' }) restrictions!: RestrictionTerms[];
  @Nested(Order, { list: true }) orders!: Order[];
  @Nested(OwnFapiao, { list: true }) fapiao!: OwnFapiao[];
  @Nested(TicketRecord, { list: true }) tickets!: TicketRecord[];
  @Nested(Notice, { list: true }) notices!: Notice[];
}

export const exportOwnData = route({
  method: 'GET',
  path: '/api/account/data',
  summary: 'Read my account, with its attendees, orders, tickets and other records. Five times an hour',
  access: 'fan',
  reply: OwnData,
});

export const deleteAccount = route({
  method: 'DELETE',
  path: '/api/account',
  summary: 'Delete my account for good, unless TICKETS_LIVE, SEATS_HELD or MONEY_IN_FLIGHT',
  access: 'fan',
});

export class AccountRef {
  @Id() accountId!: string;
}

export const accountDeleted = event('user', 'account.deleted', AccountRef);
