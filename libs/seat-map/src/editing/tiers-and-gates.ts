import { tierColor } from '../colors';
import type { Layout } from '../layout';
import { PlanError } from '../plan-error';
import { checkLayout } from '../reading/check-layout';
import { newTierId } from '../tier-id';

/** The new tier is the last of `tiers`. */
export function addTier(layout: Layout, name: string, color = tierColor(layout.tiers.length)): Layout {
  return checkLayout({ ...layout, tiers: [...layout.tiers, { id: newTierId(name, layout.tiers), name, color }] });
}

/** Renames or recolours a tier. Its id, and so its prices, stay. */
export function changeTier(layout: Layout, tierId: string, { name, color }: { name?: string; color?: string }): Layout {
  const changed = tierIndex(layout, tierId);
  const tiers = layout.tiers.map((tier, index) =>
    index === changed ? { id: tier.id, name: name ?? tier.name, color: color ?? tier.color } : tier,
  );
  return checkLayout({ ...layout, tiers });
}

export function addGate(layout: Layout, name: string): Layout {
  return checkLayout({ ...layout, gates: [...layout.gates, name] });
}

export function renameGate(layout: Layout, gate: string, name: string): Layout {
  const renamed = gateIndex(layout, gate);
  return checkLayout({ ...layout, gates: layout.gates.map((old, index) => (index === renamed ? name : old)) });
}

export function tierIndex({ tiers }: Layout, tierId: string): number {
  const index = tiers.findIndex(({ id }) => id === tierId);
  if (index < 0) throw new PlanError('tiers', { zh: `中没有票档“${tierId}”`, en: `has none with the id "${tierId}"` });
  return index;
}

export function gateIndex({ gates }: Layout, gate: string): number {
  if (!gates.includes(gate))
    throw new PlanError('gates', { zh: `中没有入口“${gate}”`, en: `has none called "${gate}"` });
  return gates.indexOf(gate);
}
