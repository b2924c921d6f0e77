import { useAction, type Action } from './use-action';
import { useLoad, type Load } from './use-load';
import type { WatchSource } from 'vue';

export interface Page<Item> {
  items: Item[];
  next: string | null;
}

/** A list that grows: `more.run()` appends the next page to `data.items` while there is a `data.next`. */
export function usePages<Item>(
  read: (after: string | undefined) => Promise<Page<Item>>,
  source?: WatchSource,
): Load<Page<Item>> & { more: Action<[]> } {
  const load = useLoad(() => read(undefined), source);
  const more = useAction(async () => {
    const shown = load.data;
    if (!shown?.next) return;
    const { items, next } = await read(shown.next);
    if (load.data === shown) load.data = { items: [...shown.items, ...items], next };
  });
  return Object.assign(load, { more });
}
