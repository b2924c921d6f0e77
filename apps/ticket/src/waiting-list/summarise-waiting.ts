import type { SecondRelease, WaitingDemand, WaitingSummary } from '@frontrow/contracts/ticket';
import type { Sql } from '@frontrow/database';

type Counts = Omit<WaitingSummary, 'demand' | keyof SecondRelease>;

export async function summariseWaiting(sql: Sql, showId: string): Promise<Omit<WaitingSummary, keyof SecondRelease>> {
  const demand = await sql.rows<WaitingDemand>(
    `SELECT tierId, COUNT(*) AS parties, CAST(SUM(size) AS UNSIGNED) AS seats
     FROM waiting_entry WHERE waitingShowId = ? GROUP BY tierId`,
    [showId],
  );
  const [counts] = await sql.rows<Counts>(
    `SELECT (SELECT COUNT(*) FROM waiting_entry WHERE status = 'offered' AND showId = ?) AS offered,
            (SELECT COUNT(*) FROM waiting_entry WHERE status = 'bought' AND showId = ?) AS bought,
            (SELECT COUNT(*) FROM waiting_entry WHERE status = 'passed' AND showId = ?) AS passed,
            (SELECT COUNT(*) FROM kept_seat WHERE showId = ?) AS keptSeats`,
    [showId, showId, showId, showId],
  );
  return { demand, ...(counts as Counts) };
}
