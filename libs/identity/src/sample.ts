import { checkCharacter } from './check-character';

const sequences = 990;
const birthDays = 10_000;
const districts = 99;
const dayMs = 86_400_000;

/** A well-formed resident ID, different for each n below 980 million. Its city code (1199) belongs to no real place. */
export function sampleResidentId(n: number): string {
  const district = Math.floor(n / sequences / birthDays);
  if (!Number.isInteger(n) || n < 0 || district >= districts) throw new RangeError(`There is no sample ID ${n}.`);
  const born = new Date(Date.UTC(1978, 0, 1) + (Math.floor(n / sequences) % birthDays) * dayMs);
  // Skips 000, 100, 200 and so on: a number that ends in three zeros looks like one that a spreadsheet has rounded.
  const sequence = (n % sequences) + Math.floor((n % sequences) / 99) + 1;
  const digits = [
    119901 + district,
    born.toISOString().slice(0, 10).replaceAll('-', ''),
    String(sequence).padStart(3, '0'),
  ].join('');
  return digits + checkCharacter(digits);
}
