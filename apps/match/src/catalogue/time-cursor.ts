import type { SelectQueryBuilder } from 'typeorm';

/** Cursors sort as text in the order of their times. */
export function timeCursor(time: string, id: string): string {
  return `${String(Date.parse(time)).padStart(14, '0')}.${id}`;
}

/** Orders by a time column and then by id, starting after a `timeCursor`. */
export function orderByTime<Row extends object>(
  query: SelectQueryBuilder<Row>,
  column: keyof Row & string,
  direction: 'ASC' | 'DESC',
  after?: string,
): SelectQueryBuilder<Row> {
  const [time, id] = [`${query.alias}.${column}`, `${query.alias}.id`];
  const [, afterMs, afterId] = /^(\d{1,14})\.(\w+)$/.exec(after ?? '') ?? [];
  if (afterId) {
    const beyond = direction === 'ASC' ? '>' : '<';
    query.andWhere(`(${time} ${beyond} :afterTime OR (${time} = :afterTime AND ${id} ${beyond} :afterId))`, {
      afterTime: new Date(Number(afterMs)),
      afterId,
    });
  }
  return query.orderBy(time, direction).addOrderBy(id, direction);
}
