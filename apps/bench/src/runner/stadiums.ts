import type { ShowSetup } from '@frontrow/contracts/match';
import { createShowOnSale } from '@frontrow/e2e/support/shows';
import { stadiumLayout } from '@frontrow/e2e/support/stadium';
import type { Layout } from '@frontrow/seat-map';
import type { Arena } from './arena';

let plan: Layout | undefined;

export async function stadiumOnSale(arena: Arena): Promise<ShowSetup> {
  return (await createShowOnSale(arena, { plan: (plan ??= stadiumLayout()) })).show;
}
