import type { Show } from '@frontrow/contracts/match';
import { Outage, type Sql } from '@frontrow/database';

export interface ShowCopy {
  show: Show;
  documentKeyId: string;
}

export async function readShowCopy(sql: Sql, showId: string): Promise<ShowCopy> {
  const copy = await sql.row<ShowCopy>('SELECT snapshot AS `show`, documentKeyId FROM show_copy WHERE id = ?', [
    showId,
  ]);
  if (!copy) throw new Outage(`The news of show ${showId} has not arrived yet.`);
  return copy;
}
