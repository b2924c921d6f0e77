import type { Schemas } from '@frontrow/web';
import type { PageTab } from '@/shared';

export type Show = Schemas['ShowSetup'];

/**
 * Any feature adds tabs to the show page by exporting `tabs: ShowTab[]` from its `show-tabs.ts`.
 * The component gets the prop `show`, and emits `changed` to have it read again.
 */
export type ShowTab = PageTab<Show>;
