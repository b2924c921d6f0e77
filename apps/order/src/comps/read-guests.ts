import { Refusal } from '@frontrow/contracts';
import { guestListUnreadable } from '@frontrow/contracts/order';
import { MOST_BATCH_BYTES, MOST_GUESTS, type Guest, type ListedGuest } from '@frontrow/contracts/ticket';
import { readDocument, readName, readPhone, type IdentityFault } from '@frontrow/identity';
import { SheetError } from '@frontrow/sheets';
import { readGuestList, type GuestList } from '../guest-lists/read-guest-list';

/** Leaves room for the batch's own fields. */
const MOST_GUEST_BYTES = MOST_BATCH_BYTES - 1024;

export async function readUploadedGuests(file: Buffer): Promise<GuestList | Refusal> {
  try {
    const list = await readGuestList(file);
    const fits = list.rows.length <= MOST_GUESTS && Buffer.byteLength(JSON.stringify(list.rows)) <= MOST_GUEST_BYTES;
    if (fits) return list;
    const detail = `Import at most ${MOST_GUESTS} guests, with ${MOST_BATCH_BYTES / 2 ** 20} MB of text, at a time.`;
    return guestListUnreadable({ detail, subjects: ['TOO_MANY_ROWS'] });
  } catch (error) {
    if (error instanceof SheetError) return guestListUnreadable({ detail: error.words, subjects: [error.code] });
    throw error;
  }
}

export function readTypedGuest(typed: Guest): ListedGuest | Refusal {
  const name = readName(typed.name);
  if ('fault' in name) return refuse(name);
  const document = readDocument(typed.documentType, typed.documentNumber);
  if ('fault' in document) return refuse(document);
  const phone = typed.phone ? readPhone(typed.phone) : { phone: undefined };
  if ('fault' in phone) return refuse(phone);
  return { ...typed, row: 1, ...name, documentNumber: document.number, ...phone };
}

function refuse({ fault, message }: IdentityFault): Refusal {
  return new Refusal({ code: fault, status: 422, title: 'The guest is not typed correctly.', detail: message });
}
