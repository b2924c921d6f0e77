import type { Words } from '@frontrow/contracts';
import type { Sql } from '@frontrow/database';

/** The title is null until news of the show has arrived. */
export async function withShowTitles<Row extends { showId?: string | null }>(
  sql: Sql,
  rows: Row[],
): Promise<(Row & { showTitle: Words | null })[]> {
  const shows = await sql.rows<Words & { id: string }>(
    'SELECT id, titleZh AS zh, titleEn AS en FROM show_copy WHERE id IN (?)',
    [['', ...new Set(rows.map(({ showId }) => showId))]],
  );
  const titles = new Map(shows.map(({ id, ...title }) => [id, title]));
  return rows.map((row) => ({ showTitle: titles.get(row.showId ?? '') ?? null, ...row }));
}
