import { maskDocument, maskName } from '@frontrow/identity';
import type { MaskedPerson, Person } from './attendees';

export function maskPerson({ name, documentType, documentNumber }: Person): MaskedPerson {
  return { maskedName: maskName(name), documentType, maskedDocument: maskDocument(documentNumber) };
}

/** What is left on a line once its show's documents have been erased. */
export const erasedPerson: MaskedPerson = { maskedName: '*', documentType: 'resident_id', maskedDocument: '' };
