import type { Tier } from './layout';

/** A short hash of the first name, so that the same category gets the same id at every import. */
export function newTierId(name: string, taken: readonly Tier[]): string {
  let hash = 0;
  for (let index = 0; index < name.length; index++) hash = (Math.imul(hash, 31) + name.charCodeAt(index)) >>> 0;
  const id = (): string => `t${hash.toString(36)}`;
  while (taken.some((tier) => tier.id === id())) hash++;
  return id();
}
