import { CONSENT_VERSION, documentTypes, type DocumentType } from '@frontrow/identity';
import { Id, Int, Nested, OneOf, Text } from '../fields';
import { pageOf } from '../page';
import { refusal } from '../refusal';
import { routesOf } from '../route';

const route = routesOf('user');

export const MOST_ATTENDEES = 30;
export const tooManyAttendees = refusal(
  'TOO_MANY_ATTENDEES',
  409,
  `An account keeps at most ${MOST_ATTENDEES} attendees.`,
);
export const attendeeExists = refusal('ATTENDEE_EXISTS', 409, 'Another of your attendees has this document.');

/** A name and document in the clear. It crosses internal calls, and is never stored, logged or sent in a message. */
export class Person {
  @Text({ min: 1, max: 100 }) name!: string;
  @OneOf(documentTypes) documentType!: DocumentType;
  @Text({ min: 1, max: 40 }) documentNumber!: string;
}

export const consentNeeded = refusal(
  'CONSENT_NEEDED',
  400,
  `A document is taken only with consent to version ${CONSENT_VERSION} of the privacy notice.`,
);

export class NewAttendee extends Person {
  @Int({ optional: true, doc: 'Of the privacy notice agreed to. Anything but the latest gets CONSENT_NEEDED.' })
  consentVersion?: number;
}

export function withConsent(person: Person): NewAttendee {
  return { ...person, consentVersion: CONSENT_VERSION };
}

export class MaskedPerson {
  @Text() maskedName!: string;
  @OneOf(documentTypes) documentType!: DocumentType;
  @Text() maskedDocument!: string;
}

export class Attendee extends MaskedPerson {
  @Id() id!: string;
}

export const listAttendees = route({
  method: 'GET',
  path: '/api/attendees',
  summary: 'List my attendees',
  access: 'fan',
  reply: pageOf(Attendee),
});

export const addAttendee = route({
  method: 'POST',
  path: '/api/attendees',
  summary:
    'Add an attendee. NAME_FORMAT, DOCUMENT_FORMAT, DOCUMENT_CHECKSUM or DOCUMENT_BIRTH_DATE names a typing fault',
  access: 'fan',
  idempotent: true,
  body: NewAttendee,
  reply: Attendee,
});

export const removeAttendee = route({
  method: 'DELETE',
  path: '/api/attendees/:attendeeId',
  summary: 'Remove an attendee. Their tickets stay',
  access: 'fan',
});

export class AttendeeIds {
  @Id({ list: { min: 1, max: 20 } }) ids!: string[];
}

export class People {
  @Nested(Person, { list: true, doc: 'In the order asked for.' }) people!: Person[];
}

export const revealAttendees = route({
  method: 'GET',
  path: '/internal/accounts/:accountId/attendees',
  summary: "Read attendees in the clear. NOT_FOUND unless all are this account's",
  access: 'service',
  query: AttendeeIds,
  reply: People,
});
