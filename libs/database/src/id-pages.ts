import { readPage, type FactsQuery, type Page } from '@frontrow/contracts';
import type { Sql } from './sql';

export interface IdSource {
  table: string;
  /** An indexed column, whose values may repeat. */
  column: string;
  where?: string;
}

/** Takes the next ids from an index, and has `describe` read what belongs to them, so that no page splits an id. */
export async function pageByIds<Item>(
  sql: Sql,
  { table, column, where = 'TRUE' }: IdSource,
  query: FactsQuery,
  describe: (ids: string[]) => Promise<Item[]>,
): Promise<Page<Item>> {
  const select = `SELECT DISTINCT ${column} AS id FROM ${table}
    WHERE ${where} AND ${column} ${query.only ? '=' : '>'} ? ORDER BY ${column} LIMIT ?`;
  const read = (take: number): Promise<{ id: string }[]> => sql.rows(select, [query.only ?? query.after ?? '', take]);
  const { items, next } = await readPage(query, read, ({ id }) => id);
  return { items: items.length > 0 ? await describe(items.map(({ id }) => id)) : [], next };
}

/** Looks rows up by the value of one column. */
export function rowsBy<Row, Column extends keyof Row>(rows: Row[], column: Column): (value: Row[Column]) => Row[] {
  const groups = new Map<Row[Column], Row[]>();
  for (const row of rows) {
    const group = groups.get(row[column]);
    if (group) group.push(row);
    else groups.set(row[column], [row]);
  }
  return (value) => groups.get(value) ?? [];
}
