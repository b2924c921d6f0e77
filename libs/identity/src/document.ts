import { checkCharacter } from './check-character';
import { compact } from './compact';
import type { IdentityFault } from './fault';

export const documentTypes = [
  'resident_id',
  'hk_macau_permit',
  'taiwan_permit',
  'passport',
  'foreign_resident_card',
] as const;

export type DocumentType = (typeof documentTypes)[number];

export interface IdentityDocument {
  type: DocumentType;
  number: string;
}

// Regions are checked no further than their first digits: the codes of abolished districts stay valid.
const formats: Record<DocumentType, { pattern: RegExp; rule: string }> = {
  resident_id: {
    pattern: /^(1[1-5]|2[1-3]|3[1-7]|4[1-6]|5[0-4]|6[1-5]|71|8[1-3])\d{15}[\dX]$/,
    rule: 'A resident ID has 18 characters: a region code, a birth date, three digits, and a digit or X.',
  },
  hk_macau_permit: {
    pattern: /^([HM](\d{8}|\d{10}|A\d{7})|8[12]\d{15}[\dX])$/,
    rule: 'A Hong Kong or Macau permit is H or M and 8 or 10 digits, or 18 characters starting with 81 or 82.',
  },
  taiwan_permit: {
    pattern: /^(\d{8}|\d{10}|83\d{15}[\dX])$/,
    rule: 'A Taiwan permit is 8 or 10 digits, or 18 characters starting with 83.',
  },
  passport: {
    pattern: /^(?=.*\d)[A-Z\d]{5,12}$/,
    rule: 'A passport number has 5 to 12 letters and digits.',
  },
  foreign_resident_card: {
    pattern: /^(9\d{16}[\dX]|[A-Z]{3}\d{12})$/,
    rule: 'A foreign permanent resident card has 18 characters starting with 9, or 3 letters and 12 digits.',
  },
};

export function readDocument(type: DocumentType, typed: string): IdentityDocument | IdentityFault {
  const number = compactNumber(typed);
  const { pattern, rule } = formats[type];
  if (!pattern.test(number)) return { fault: 'DOCUMENT_FORMAT', message: rule };
  if (number.length === 18) {
    if (!isBirthDate(number.slice(6, 14))) {
      return { fault: 'DOCUMENT_BIRTH_DATE', message: 'Digits 7 to 14 of the document number are not a birth date.' };
    }
    if (!number.endsWith(checkCharacter(number))) {
      return { fault: 'DOCUMENT_CHECKSUM', message: 'The document number fails its check: a character is mistyped.' };
    }
  }
  return { type, number };
}

/**
 * The text to hash, so that one document is one person. It leaves out the type, which a buyer chooses freely and a
 * gate does not know, and the two digits that count the reissues of a travel permit.
 */
export function documentIdentity(document: Pick<IdentityDocument, 'number'>): string {
  return compactNumber(document.number).replace(/^([HM]?\d{8})\d{2}$/, '$1');
}

/** The likeliest type by shape alone; `readDocument` then says whether the number is right. */
export function guessDocumentType(typed: string): DocumentType {
  const number = compactNumber(typed);
  const distinctive = ['hk_macau_permit', 'taiwan_permit', 'foreign_resident_card', 'passport'] as const;
  return distinctive.find((type) => formats[type].pattern.test(number)) ?? 'resident_id';
}

/** Chinese keyboards offer a multiplication sign for the final X. */
function compactNumber(typed: string): string {
  return compact(typed).replace(/×$/, 'X');
}

function isBirthDate(yyyymmdd: string): boolean {
  const iso = `${yyyymmdd.slice(0, 4)}-${yyyymmdd.slice(4, 6)}-${yyyymmdd.slice(6)}`;
  const born = new Date(iso);
  return iso >= '1900' && born.getTime() <= Date.now() && born.toISOString().startsWith(iso);
}
