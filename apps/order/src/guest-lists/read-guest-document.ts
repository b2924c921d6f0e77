import { guessDocumentType, readDocument, type IdentityDocument } from '@frontrow/identity';
import { isScientific, lostDigitsAdvice, type TableRow } from '@frontrow/sheets';
import { readDocumentType, type GuestColumn } from './guest-columns';

export interface GuestFault {
  fault: string;
  message: string;
}

export function readGuestDocument(row: TableRow<GuestColumn>): IdentityDocument | GuestFault {
  const number = row.get('documentNumber');
  if (!number) return { fault: 'DOCUMENT_MISSING', message: 'The document number is empty.' };
  if (isScientific(number)) return mangled(`has turned the document number into ${number}, losing its last digits`);

  const typeText = row.get('documentType');
  const type = typeText ? readDocumentType(typeText) : guessDocumentType(number);
  if (!type) {
    const message = `"${typeText}" is not a document type. Use 身份证, 港澳通行证, 台胞证, 护照 or 永久居留身份证.`;
    return { fault: 'DOCUMENT_TYPE', message };
  }
  const document = readDocument(type, number);

  // One rounded number in eleven still passes its check, so passing counts only where the cell is known to be text.
  const isBareNumber = row.layout.format === 'csv' && row.cells.some((cell) => cell.replaceAll(' ', '') === number);
  if (/^\d{15}000(\.0+)?$/.test(number) && (isBareNumber || 'fault' in document)) {
    const { fault, message } = mangled('keeps only 15 digits, and seems to have turned the last three into zeros');
    return { fault, message: `${message} If the number really ends in 000, put an apostrophe before it.` };
  }
  if (/^\d{6,7}$/.test(number) && (!typeText || type === 'taiwan_permit')) {
    return mangled('seems to have dropped zeros from the start of the document number, which is too short');
  }
  // Nearly anything passes for a passport. Of bare digits, only the usual nine do so without being called one.
  if (!typeText && type === 'passport' && /^\d+$/.test(number) && number.length !== 9) {
    const message =
      'The number fits no Chinese document. If it is a passport, say so in a 证件类型 (Document type) column.';
    return { fault: 'DOCUMENT_TYPE', message };
  }
  return document;
}

function mangled(cause: string): GuestFault {
  return { fault: 'DOCUMENT_MANGLED', message: `A spreadsheet ${cause}. ${lostDigitsAdvice}` };
}
