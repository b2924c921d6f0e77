import type { FreeSeats } from '@frontrow/seat-map';
import type { SeatCanvasProps } from './props';
import type { Scene } from './scene';
import { isOffered, summariseSections } from './summarise';

export interface SectionLook {
  color: string;
  caption: string[];
  soldOut: boolean;
}

/** How many of a section's free seats vote on its colour. */
const COLOR_SAMPLES = 40;

/** Calls the parent's functions here, outside drawing, so that Vue redraws when anything they read changes. */
export function colorSeats({ layout }: Scene, seatColor: SeatCanvasProps['seatColor']): string[] {
  return layout.seats.tier.map((tier, seat) => seatColor?.(seat) ?? layout.tiers[tier]?.color ?? '');
}

export function styleSections(
  scene: Scene,
  seatColors: readonly string[],
  free: FreeSeats | undefined,
  { sectionCaption, sectionColor }: Pick<SeatCanvasProps, 'sectionCaption' | 'sectionColor'>,
): SectionLook[] {
  return summariseSections(scene.layout, free).map((summary) => {
    const offered = scene.sections[summary.section]?.seats.filter((seat) => isOffered(free, seat)) ?? [];
    return {
      color: sectionColor?.(summary) ?? commonestColor(offered, seatColors),
      caption: sectionCaption?.(summary).split('\n').filter(Boolean) ?? [],
      soldOut: summary.free === 0 && !sectionColor,
    };
  });
}

function commonestColor(seats: readonly number[], seatColors: readonly string[]): string {
  const votes = new Map<string, number>();
  for (let index = 0; index < seats.length; index += Math.ceil(seats.length / COLOR_SAMPLES)) {
    const color = seatColors[seats[index] ?? -1] ?? '';
    votes.set(color, (votes.get(color) ?? 0) + 1);
  }
  return [...votes].sort((a, b) => b[1] - a[1])[0]?.[0] ?? '';
}
