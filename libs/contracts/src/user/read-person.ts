import { CONSENT_VERSION, readDocument, readName, type IdentityFault } from '@frontrow/identity';
import { Refusal } from '../refusal';
import { consentNeeded, type NewAttendee, type Person } from './attendees';

/** Tidies what somebody typed, or names the fault in it. Every typed document comes in here, and none without consent. */
export function readPerson(typed: NewAttendee): Person | Refusal {
  if (typed.consentVersion !== CONSENT_VERSION) return consentNeeded();
  const named = readName(typed.name);
  if ('fault' in named) return refuse(named);
  const document = readDocument(typed.documentType, typed.documentNumber);
  if ('fault' in document) return refuse(document);
  return { name: named.name, documentType: document.type, documentNumber: document.number };
}

function refuse({ fault, message }: IdentityFault): Refusal {
  return new Refusal({ code: fault, status: 400, title: message });
}
