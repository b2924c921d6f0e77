import { tierColor } from '../colors';
import type { Tier } from '../layout';
import { PLAN_LIMITS } from '../limits';
import { newTierId } from '../tier-id';
import type { Field } from './field';
import type { Notes } from './notes';
import { readColor } from './pretix-values';

const UUID = /^[\da-f]{8}(-?[\da-f]{4}){3}-?[\da-f]{12}$/i;

/** Turns a plan's categories into price tiers. */
export class PretixTiers {
  readonly tiers: Tier[] = [];
  private readonly byCategory = new Map<string, number>();

  constructor(
    categories: Field,
    private readonly notes: Notes,
  ) {
    categories.optional()?.list(PLAN_LIMITS.tiers, (category, index) => {
      const name = category.get('name').text();
      if (!this.byCategory.has(name)) this.add(name, readColor(category.get('color'), tierColor(index), notes));
    });
  }

  indexOf(category: Field): number {
    const name = category.optional()?.text() ?? '';
    const known = this.byCategory.get(name);
    if (known !== undefined) return known;
    if (this.tiers.length === PLAN_LIMITS.tiers)
      category.refuse({
        zh: `超过了 ${PLAN_LIMITS.tiers} 个票档的上限`,
        en: `passes the limit of ${PLAN_LIMITS.tiers} categories`,
      });
    this.notes.add('CATEGORY_ADDED', () => name || category.path);
    return this.add(name, tierColor(this.tiers.length));
  }

  private add(category: string, color: string): number {
    const index = this.tiers.length;
    const name = category === '' || UUID.test(category) ? `Tier ${index + 1}` : category;
    if (name !== category) this.notes.add('CATEGORY_RENAMED', () => `"${category}" → ${name}`);
    this.tiers.push({ id: newTierId(category, this.tiers), name, color });
    this.byCategory.set(category, index);
    return index;
  }
}
