import { isUnnumbered, sectionOf, type Layout } from '@frontrow/seat-map';
import { stored, type Schemas } from '@frontrow/web';
import { computed, reactive } from 'vue';
import { priceSeats, type PricedSeat } from './layout';

export interface Selection {
  /** One for each ticket. An unnumbered area's first seat stands for every place chosen in it. */
  readonly places: PricedSeat[];
  /** The numbered seats alone. */
  readonly seats: number[];
  readonly areas: Schemas['AreaQuantity'][];
  add(seat: number): void;
  remove(seats: readonly number[]): void;
  clear(): void;
}

const saved = stored<{ owner: string; seats: number[] }>('selection');

/** What the fan has chosen and not yet held. It outlives a reload. */
export function useSelection(show: Schemas['Show'], layout: Layout): Selection {
  const owner = `${show.id}/${show.layoutHash}`;
  const chosen = computed({
    get: () => (saved.value?.owner === owner ? saved.value.seats : []),
    set: (seats) => (saved.value = { owner, seats }),
  });

  function areas(): Schemas['AreaQuantity'][] {
    const sections = chosen.value.filter((seat) => isUnnumbered(layout, seat)).map((seat) => sectionOf(layout, seat));
    return [...new Set(sections)].map((section) => ({
      section,
      quantity: sections.filter((each) => each === section).length,
    }));
  }

  function remove(seats: readonly number[]): void {
    const last = seats.map((seat) => chosen.value.lastIndexOf(seat));
    chosen.value = chosen.value.filter((_, index) => !last.includes(index));
  }

  return reactive({
    places: computed(() => priceSeats(show, layout, chosen.value)),
    seats: computed(() => chosen.value.filter((seat) => !isUnnumbered(layout, seat))),
    areas: computed(areas),
    add: (seat: number) => (chosen.value = [...chosen.value, seat]),
    remove,
    clear: () => (saved.value = null),
  });
}
