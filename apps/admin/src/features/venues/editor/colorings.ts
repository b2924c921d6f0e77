import { SeatFlag, type Layout } from '@frontrow/seat-map';
import { e } from './messages';

export interface Coloring {
  key: { name: string; color: string }[];
  /** The seat's place in `key`. */
  entryOf: (seat: number) => number;
}

const PLAIN = '#c5cbc8';
const COLORS = ['#1c7ed6', '#f03e3e', '#f59f00', '#37b24d', '#ae3ec9', '#0ca678', '#f76707', '#4263eb'];

export const zoneFlags = ['supportersA', 'supportersB'] as const;
export const accessFlags = ['wheelchair', 'companion', 'restrictedView'] as const;

function keyOf(plain: string, names: string[]): Coloring['key'] {
  return [
    { name: plain, color: PLAIN },
    ...names.map((name, index) => ({ name, color: COLORS[index % COLORS.length] ?? PLAIN })),
  ];
}

function byFlags({ seats }: Layout, plain: string, flags: typeof zoneFlags | typeof accessFlags): Coloring {
  return {
    key: keyOf(
      plain,
      flags.map((flag) => e(flag)),
    ),
    entryOf: (seat) => flags.findIndex((flag) => (seats.flags[seat] ?? 0) & SeatFlag[flag]) + 1,
  };
}

/** The ways to colour the map, one for each thing that can be set. */
export const colorings = {
  tier: ({ tiers, seats }) => ({ key: tiers, entryOf: (seat) => seats.tier[seat] ?? 0 }),
  zone: (layout) => byFlags(layout, e('neutral'), zoneFlags),
  access: (layout) => byFlags(layout, e('ordinary'), accessFlags),
  gate: ({ gates, seats }) => ({ key: keyOf(e('anyGate'), gates), entryOf: (seat) => (seats.gate[seat] ?? -1) + 1 }),
} satisfies Record<string, (layout: Layout) => Coloring>;

export type ColorBy = keyof typeof colorings;
