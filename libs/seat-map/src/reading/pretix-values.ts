import { toHexColor } from '../colors';
import { placePoint } from '../geometry/points';
import type { Point } from '../layout';
import type { Field } from './field';
import type { Notes } from './notes';

const KNOWN_KEYS = {
  plan: ['name', 'size', 'categories', 'zones'],
  zone: ['name', 'zone_id', 'position', 'rows', 'areas'],
  row: ['row_number', 'row_label', 'seat_label', 'row_number_position', 'position', 'seats'],
  seat: ['seat_guid', 'seat_number', 'position', 'category', 'radius'],
};

export const ZERO: Point = { x: 0, y: 0 };

export function noteUnknownKeys(field: Field, kind: keyof typeof KNOWN_KEYS, notes: Notes): void {
  for (const key in field.value as object) {
    if (!KNOWN_KEYS[kind].includes(key)) notes.add('UNKNOWN_KEY', () => field.get(key.slice(0, 40)).path);
  }
}

/** Positions are relative to the parent, and may be left out. */
export function readOrigin(field: Field, parent: Point): Point {
  return placePoint(field.get('position').optional()?.point() ?? ZERO, parent);
}

export function readColor(field: Field, fallback: string, notes: Notes): string {
  const color = toHexColor(field.value);
  if (!color && field.value) notes.add('COLOR_REPLACED', () => field.path);
  return color ?? fallback;
}
