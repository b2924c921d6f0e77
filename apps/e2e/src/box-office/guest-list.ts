import type { Person } from '@frontrow/contracts/user';

export type GuestRow = Person & Partial<Record<'phone' | 'section' | 'seatRow' | 'seat', string>>;

/** A CSV whose first guest is on row 2. */
export function guestList(rows: GuestRow[]): Buffer {
  const lines = rows.map((row) => [row.name, row.documentNumber, row.phone, row.section, row.seatRow, row.seat].join());
  return Buffer.from(['姓名,证件号码,手机号,区域,排,座位号', ...lines].join('\r\n'));
}
