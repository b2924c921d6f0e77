import { invalidInput, type Refusal } from '@frontrow/contracts';
import { areaFull, type AreaQuantity, type HoldRequest } from '@frontrow/contracts/ticket';
import { hasFlag, isUnnumbered, SeatFlag, seatsOfSection, type Layout } from '@frontrow/seat-map';

/** What a fan asks for. Seats that they leave to us are chosen when their group is written. */
export interface Wish {
  /** Equal for equal requests. */
  fingerprint: string;
  size: number;
  /** The seats that the fan named. */
  named: number[];
  /** All the seats to try for, the named ones included. */
  choose(isFree: (seat: number) => boolean): number[] | Refusal;
}

export function readWish(layout: Layout, { seats = [], areas = [] }: HoldRequest): Wish | Refusal {
  const named = seats.toSorted((a, b) => a - b);
  const size = areas.reduce((sum, { quantity }) => sum + quantity, named.length);
  const fault = size === 0 ? 'Choose at least one seat.' : (faultInSeats(layout, named) ?? faultInAreas(layout, areas));
  if (fault) return invalidInput({ detail: fault });

  return {
    fingerprint: named.join() + areas.map(({ section, quantity }) => ` ${section}x${quantity}`).join(''),
    size,
    named,
    choose(isFree) {
      const chosen = [...named];
      for (const area of areas) {
        const places = freePlaces(layout, area, isFree);
        if (places.length < area.quantity) return areaFull({ subjects: [layout.sections[area.section]?.name ?? ''] });
        chosen.push(...places);
      }
      return chosen.sort((a, b) => a - b);
    },
  };
}

function faultInSeats(layout: Layout, seats: number[]): string | undefined {
  for (const [index, seat] of seats.entries()) {
    if (seat >= layout.seats.x.length || hasFlag(layout, seat, SeatFlag.removed)) return `There is no seat ${seat}.`;
    if (isUnnumbered(layout, seat)) return `Seat ${seat} is in an unnumbered area. Ask for a quantity of the area.`;
    if (seat === seats[index - 1]) return `Seat ${seat} is named twice.`;
  }
  return undefined;
}

function faultInAreas(layout: Layout, areas: AreaQuantity[]): string | undefined {
  for (const [index, { section }] of areas.entries()) {
    if (!layout.sections[section]?.unnumbered) return `Section ${section} is not an unnumbered area.`;
    if (areas.findIndex((area) => area.section === section) < index) return `Section ${section} is named twice.`;
  }
  return undefined;
}

const areaSeats = new WeakMap<Layout['sections'][number], number[]>();

function freePlaces(layout: Layout, { section, quantity }: AreaQuantity, isFree: (seat: number) => boolean): number[] {
  const area = layout.sections[section];
  if (!area) return [];
  const seats = areaSeats.get(area) ?? seatsOfSection(layout, section);
  areaSeats.set(area, seats);
  // Starting anywhere keeps instances from reaching for the same places.
  const start = Math.floor(Math.random() * seats.length);
  const places: number[] = [];
  for (let step = 0; step < seats.length && places.length < quantity; step++) {
    const seat = seats[(start + step) % seats.length] ?? -1;
    if (isFree(seat)) places.push(seat);
  }
  return places;
}
