import type { Schemas } from '@frontrow/web';
import type { PageTab } from '@/shared';

export type Sale = Schemas['Sale'];

/**
 * Any feature adds tabs to the sale page by exporting `tabs: SaleTab[]` from its `sale-tabs.ts`.
 * The component gets the prop `sale`, and emits `changed` to have it read again.
 */
export type SaleTab = PageTab<Sale>;
