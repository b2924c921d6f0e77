/** Keeps a statement or a request small, however long the list. */
export function* inBatches<Item>(items: Item[], size: number = 500): Generator<Item[]> {
  for (let first = 0; first < items.length; first += size) yield items.slice(first, first + size);
}
