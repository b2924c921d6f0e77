/** A file in pretix's format with one zone, and a row for each list of seat numbers. The first row is VIP. */
export function pretixFile(rows: number[][]): Buffer {
  const plan = {
    name: 'Studio',
    categories: [
      { name: 'VIP', color: '#d4a017' },
      { name: 'Standard', color: 'blueish' },
    ],
    zones: [
      {
        name: '内场',
        position: { x: 100, y: 150 },
        rows: rows.map((numbers, row) => ({
          row_number: String(row + 1),
          seats: numbers.map((number) => ({
            seat_number: String(number),
            position: { x: number * 25, y: row * 32 },
            category: row === 0 ? 'VIP' : 'Standard',
          })),
        })),
      },
    ],
  };
  return Buffer.from(JSON.stringify(plan, null, 2));
}
