import { MOST_GUEST_LIST_BYTES } from '@frontrow/contracts/order';
import type { GuestError, ListedGuest } from '@frontrow/contracts/ticket';
import { documentIdentity, readName, readPhone } from '@frontrow/identity';
import { isScientific, lostDigitsAdvice, readTable, SheetError } from '@frontrow/sheets';
import type { TableRow, TableSource } from '@frontrow/sheets';
import { guestColumns, type GuestColumn } from './guest-columns';
import { readGuestDocument, type GuestFault } from './read-guest-document';

const guestListLimits = { maxBytes: MOST_GUEST_LIST_BYTES, maxUnzippedBytes: 200 * 2 ** 20, maxRows: 100_000 };

const labelColumns = ['section', 'seatRow', 'seat', 'tier', 'note'] as const;
const maxLabelLength = 200;

export interface GuestList {
  rows: ListedGuest[];
  errors: GuestError[];
}

/** Reports every fault of every row, so that one round of corrections is enough. An unreadable file is a `SheetError`. */
export async function readGuestList(source: TableSource): Promise<GuestList> {
  const list: GuestList = { rows: [], errors: [] };
  const firstRows = new Map<string, number>();
  const required = ['name', 'documentNumber'] as const;
  for await (const batch of readTable(source, { columns: guestColumns, required, limits: guestListLimits })) {
    for (const row of batch.filter(namesSomeone)) {
      // A copy, because V8 keeps a whole piece of the file alive for each text that was cut from it.
      const guest = structuredClone(readGuest(row, firstRows));
      if (!Array.isArray(guest)) list.rows.push(guest);
      else list.errors.push(...guest.map(({ fault, message }) => ({ row: row.row, code: fault, message })));
    }
  }
  if (list.rows.length + list.errors.length === 0)
    throw new SheetError('NO_GUESTS', { zh: '表头下面没有嘉宾。', en: 'No guest stands below the header.' });
  return list;
}

/** Not a template's unused line (a serial number or seat alone), a total, or the header again on a new page. */
function namesSomeone(row: TableRow<GuestColumn>): boolean {
  const [name, number] = [row.get('name'), row.get('documentNumber')];
  if (guestColumns.name.includes(name) && !/\d/.test(number)) return false;
  if (/^(合计|总计|共计|total\b)/i.test(name) && !/\d{6}/.test(number)) return false;
  return Boolean(name || number || row.get('phone'));
}

function readGuest(row: TableRow<GuestColumn>, firstRows: Map<string, number>): ListedGuest | GuestFault[] {
  const faults: GuestFault[] = [];
  const keep = <Value extends object>(result: Value | GuestFault): Value | undefined => {
    if (!('fault' in result)) return result;
    faults.push(result);
    return undefined;
  };

  const name = keep(
    row.get('name') ? readName(row.get('name')) : { fault: 'NAME_MISSING', message: 'The name is empty.' },
  );
  const document = keep(readGuestDocument(row));
  const phone = keep(readGuestPhone(row.get('phone')));
  if (document) {
    const identity = documentIdentity(document);
    const firstRow = firstRows.get(identity);
    if (firstRow) faults.push({ fault: 'DOCUMENT_REPEATED', message: `The same document is on row ${firstRow}.` });
    else firstRows.set(identity, row.row);
  }
  const labels = labelColumns
    .filter((column) => row.get(column))
    .map((column) => [column, withoutPoint(row.get(column))] as const);
  for (const [column] of labels.filter(([, text]) => text.length > maxLabelLength)) {
    const heading = guestColumns[column].slice(0, 2).join(' / ');
    faults.push({ fault: 'TEXT_TOO_LONG', message: `${heading} is longer than ${maxLabelLength} characters.` });
  }

  if (!name || !document || faults.length > 0) return faults;
  const { type: documentType, number: documentNumber } = document;
  return { row: row.row, ...name, documentType, documentNumber, ...phone, ...Object.fromEntries(labels) };
}

function readGuestPhone(text: string): { phone?: string } | GuestFault {
  if (/^([-—/无]*|n\/?a)$/i.test(text)) return {};
  // With all eleven digits, nothing was lost.
  if (/^1\.\d{10}E\+10$/i.test(text)) return readPhone(String(Number(text)));
  if (!isScientific(text)) return readPhone(withoutPoint(text));
  return { fault: 'PHONE_MANGLED', message: `A spreadsheet has turned the phone into ${text}. ${lostDigitsAdvice}` };
}

/** A column formatted with decimals saves seat 12 as 12.00. */
function withoutPoint(text: string): string {
  return text.replace(/^(\d+)\.0+$/, '$1');
}
