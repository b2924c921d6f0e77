import { orderRow } from '../geometry/order-row';
import { roundPoint } from '../geometry/points';
import type { Point } from '../layout';
import { PLAN_LIMITS } from '../limits';
import type { Field } from './field';
import type { Notes } from './notes';
import type { PretixTiers } from './pretix-tiers';
import { noteUnknownKeys, readOrigin } from './pretix-values';

export interface PretixSeat extends Point {
  label: string;
  number: number;
  tier: number;
}

export interface PretixRow {
  label: string;
  seats: PretixSeat[];
}

/** Reads the rows of one zone after another, and keeps count across them. */
export class PretixRows {
  private readonly seatIds = new Set<unknown>();
  private seatCount = 0;
  private rowCount = 0;

  constructor(
    private readonly tiers: PretixTiers,
    private readonly notes: Notes,
  ) {}

  read(zone: Field, origin: Point): PretixRow[] {
    const rows: PretixRow[] = [];
    const byLabel = new Map<string, { row: PretixRow; labels: Set<string> }>();
    zone
      .get('rows')
      .optional()
      ?.list(PLAN_LIMITS.rows, (field) => {
        const row = this.readRow(field, origin);
        if (row.seats.length === 0) return;
        const earlier = byLabel.get(row.label);
        // A part that repeats seat numbers is a copy that nobody renamed, not the far side of an aisle.
        if (earlier && !row.seats.some((seat) => earlier.labels.has(seat.label))) {
          this.notes.add('SPLIT_ROW', () => field.path);
          for (const seat of row.seats) {
            earlier.row.seats.push(seat);
            earlier.labels.add(seat.label);
          }
        } else {
          rows.push(row);
          byLabel.set(row.label, { row, labels: new Set(row.seats.map((seat) => seat.label)) });
        }
      });
    return rows.map(({ label, seats }) => ({ label, seats: orderRow(seats) }));
  }

  private readRow(row: Field, zoneOrigin: Point): PretixRow {
    if (++this.rowCount > PLAN_LIMITS.rows)
      row.refuse({ zh: `超过了 ${PLAN_LIMITS.rows} 排的上限`, en: `passes the limit of ${PLAN_LIMITS.rows} rows` });
    const origin = readOrigin(row, zoneOrigin);
    const seatPattern = row.get('seat_label').optional()?.text();
    noteUnknownKeys(row, 'row', this.notes);
    return {
      label: fillLabel(row.get('row_label').optional()?.text(), row.get('row_number')),
      seats: row.get('seats').list(PLAN_LIMITS.seats, (seat) => this.readSeat(seat, origin, seatPattern)),
    };
  }

  private readSeat(seat: Field, origin: Point, pattern: string | undefined): PretixSeat {
    if (++this.seatCount > PLAN_LIMITS.seats)
      seat.refuse({
        zh: `超过了 ${PLAN_LIMITS.seats} 个座位的上限`,
        en: `passes the limit of ${PLAN_LIMITS.seats} seats`,
      });
    const offset = seat.get('position').point();
    const { x, y } = roundPoint({ x: origin.x + offset.x, y: origin.y + offset.y });
    const id = seat.get('seat_guid').value;
    if (id && this.seatIds.has(id)) this.notes.add('REPEATED_SEAT_ID', () => seat.path);
    this.seatIds.add(id);
    noteUnknownKeys(seat, 'seat', this.notes);
    const number = seat.get('seat_number');
    const label = fillLabel(pattern, number);
    return { x, y, label, number: Number(number.value), tier: this.tiers.indexOf(seat.get('category')) };
  }
}

function fillLabel(pattern: string | undefined, number: Field): string {
  const text = number.text();
  const label = pattern ? pattern.replaceAll('%s', () => text) : text;
  if (label.length > PLAN_LIMITS.labelLength)
    number.refuse({
      zh: `生成的编号超过 ${PLAN_LIMITS.labelLength} 个字符`,
      en: `makes a label of over ${PLAN_LIMITS.labelLength} characters`,
    });
  return label;
}
