import { Int, Nested, Text, type Shape } from './fields';

export class PageQuery {
  @Text({ optional: true, max: 200, doc: 'The `next` of the page before.' }) after?: string;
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
