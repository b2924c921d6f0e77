import type { Layout } from './layout';

export interface SeatDescription {
  seat: number;
  section: string;
  /** Empty in an unnumbered area, as is `label`. */
  row: string;
  label: string;
  tierId: string;
  tierName: string;
  gate: string | null;
  flags: number;
}

/** Returns undefined for an index that the layout does not have. */
export function describeSeat(
  { seats, rows, sections, tiers, gates }: Layout,
  seat: number,
): SeatDescription | undefined {
  const row = rows[seats.row[seat] ?? -1];
  const section = row && sections[row.section];
  const tier = tiers[seats.tier[seat] ?? -1];
  if (!row || !section || !tier) return undefined;
  return {
    seat,
    section: section.name,
    row: row.label,
    label: seats.label[seat] ?? '',
    tierId: tier.id,
    tierName: tier.name,
    gate: gates[seats.gate[seat] ?? -1] ?? null,
    flags: seats.flags[seat] ?? 0,
  };
}
