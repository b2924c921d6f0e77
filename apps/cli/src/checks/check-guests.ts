import { readGuestList } from '@frontrow/order/guest-lists/read-guest-list';
import type { Checked } from './run-check';

export async function checkGuests(file: string): Promise<Checked> {
  const document = await readGuestList(file);
  const faults = document.errors.map(({ row, message }) => `Row ${row}: ${message}`);
  return {
    document,
    lines: [`Guests: ${document.rows.length}`, ...faults],
    fault: faults[0] && (faults.length > 1 ? `${faults[0]} Other faults: ${faults.length - 1}` : faults[0]),
  };
}
