import { maskDocument, maskName } from '@frontrow/identity';
import type { MaskedPerson, Person } from './attendees';

export function maskPerson({ name, documentType, documentNumber }: Person): MaskedPerson {
  return { maskedName: maskName(name), documentType, maskedDocument: maskDocument(documentNumber) };
}
