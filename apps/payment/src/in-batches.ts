const BATCH = 500;

/** Keeps a statement small, however long the list. */
export function* inBatches<Item>(items: Item[]): Generator<Item[]> {
  for (let at = 0; at < items.length; at += BATCH) yield items.slice(at, at + BATCH);
}
