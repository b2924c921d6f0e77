import { Int, Nested, Text, type Shape } from './fields';
import { Refusal } from './refusal';

export class PageQuery {
  @Text({ optional: true, max: 200, pattern: /^[ -~]*$/, doc: 'The `next` of the page before.' }) after?: string;
  @Int({ optional: true, min: 1, max: 5000 }) limit?: number;
}

export interface Page<Item> {
  items: Item[];
  next: string | null;
}

export function pageOf<Item extends object>(item: Shape<Item>): Shape<Page<Item>> {
  class PageShape {
    @Nested(item, { list: true }) items!: Item[];
    @Text({ nullable: true, doc: 'Null on the last page.' }) next!: string | null;
  }
  return Object.defineProperty(PageShape, 'name', { value: `${item.name}Page` });
}

/** Reads one row more than asked, to learn whether there is a next page. */
export async function readPage<Item>(
  { limit = 50 }: PageQuery,
  read: (take: number) => Promise<Item[]>,
  cursorOf: (item: Item) => string,
): Promise<Page<Item>> {
  const items = await read(limit + 1);
  const last = items.length > limit ? items[limit - 1] : undefined;
  return { items: items.slice(0, limit), next: last === undefined ? null : cursorOf(last) };
}

type ReadPage<Item> = (query: PageQuery) => Promise<Page<Item> | Refusal>;

/** Walks a list to its end. The cursors are the list's own, so a refusal is a fault. */
export async function* eachItem<Item>(read: ReadPage<Item>, limit: number = 1000): AsyncGenerator<Item> {
  let after: string | undefined;
  do {
    const page = await read({ limit, after });
    if (page instanceof Refusal) throw new Error(`A page was refused: ${page.code}`);
    yield* page.items;
    after = page.next ?? undefined;
  } while (after !== undefined);
}

export async function allItems<Item>(read: ReadPage<Item>): Promise<Item[]> {
  const items: Item[] = [];
  for await (const item of eachItem(read)) items.push(item);
  return items;
}
