import { invalidInput, type Refusal } from '@frontrow/contracts';
import { areaFull, seatStranded } from '@frontrow/contracts/ticket';
import type { AreaQuantity, BestRequest, HoldRequest } from '@frontrow/contracts/ticket';
import { hasFlag, isUnnumbered, needlesslyStranded, SeatFlag, seatsOfSection, type Layout } from '@frontrow/seat-map';
import type { ShowCopy } from '../shows/show-copy';
import type { Stock } from './stock';

/** What a fan asks for. Seats that they leave to us are chosen when their group is written. */
export interface Wish {
  /** Equal for equal requests. */
  fingerprint: string;
  size: number;
  /** The seats that the fan named. */
  named: number[];
  /** Whether it asks for the best available. */
  isForBest: boolean;
  /** All the seats to try for, the named ones included. It takes nothing from the stock. */
  choose(stock: Stock): number[] | Refusal;
}

export function readWish(copy: ShowCopy, { seats = [], areas = [], best }: HoldRequest): Wish | Refusal {
  if (!best) return wishForPicked(copy, seats, areas);
  if (seats.length + areas.length > 0)
    return invalidInput({ detail: 'Ask for the best seats or name them, not both.' });
  const isKnownTier = best.tierId === undefined || copy.layout.tiers.some(({ id }) => id === best.tierId);
  return isKnownTier
    ? wishForBest(copy.layout, best)
    : invalidInput({ detail: `The show has no tier ${best.tierId}.` });
}

function wishForBest(layout: Layout, party: BestRequest): Wish {
  const { size, tierId = '', supporters = '', allowSplit = false } = party;
  // The column is ASCII, which a tier's id need not be.
  const fingerprint = `best ${size} ${supporters} ${allowSplit} ${encodeURIComponent(tierId)}`;
  return { fingerprint, size, named: [], isForBest: true, choose: (stock) => stock.best(layout, party) };
}

function wishForPicked({ layout, show }: ShowCopy, seats: number[], areas: AreaQuantity[]): Wish | Refusal {
  const named = seats.toSorted((a, b) => a - b);
  const size = areas.reduce((sum, { quantity }) => sum + quantity, named.length);
  const fault = size === 0 ? 'Choose at least one seat.' : (faultInSeats(layout, named) ?? faultInAreas(layout, areas));
  if (fault) return invalidInput({ detail: fault });

  return {
    fingerprint: named.join() + areas.map(({ section, quantity }) => ` ${section}x${quantity}`).join(''),
    size,
    named,
    isForBest: false,
    choose({ isFree, countFree }) {
      // A seat that has gone is the better reason to give, and the group's judge gives it.
      if (show.singleSeatRule && named.every(isFree)) {
        const stranded = needlesslyStranded(layout, isFree, named, countFree);
        if (stranded.length > 0) return seatStranded({ seats: stranded });
      }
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
