import { Database, inBatches } from '@frontrow/database';
import { Job } from '@frontrow/service';
import { Injectable } from '@nestjs/common';
import { postEntries, type Posting } from './post-entries';

/** An entry is stamped before it commits, so a review counts only for those stamped well before it. */
const COMMIT_MARGIN_MS = 60_000;

interface ShowCopy {
  id: string;
  version: number;
  playedAt: Date | null;
}

interface Balance {
  orderId: string | null;
  lineId: string | null;
  balanceFen: number;
  lastAt: Date;
}

/**
 * Keeps each line's receipts in `deferred` until its show has been played and in `ticket_revenue` from then on.
 * It posts whatever is on the wrong side, so it also undoes itself for a show that is postponed or cancelled late,
 * and follows a refund made after the show.
 */
@Injectable()
export class RecogniseRevenue {
  constructor(private readonly database: Database) {}

  @Job({ everyMs: 30_000 })
  async run(): Promise<void> {
    await this.database.exclusively('recognition', async () => {
      const now = new Date();
      const due = await this.database.rows<ShowCopy>(
        `SELECT id, version, playedAt FROM show_copy s WHERE IF(playedAt <= ?,
           reviewedAt IS NULL OR EXISTS (SELECT 1 FROM ledger_entry WHERE showId = s.id AND postedAt >= s.reviewedAt),
           isRecognised)`,
        [now],
      );
      for (const show of due) await this.review(show, now);
    });
  }

  private async review({ id, version, playedAt }: ShowCopy, now: Date): Promise<void> {
    const isPlayed = playedAt !== null && playedAt <= now;
    // Marked first, so that a review that dies half way is undone too if the show is then cancelled.
    await this.database.run('UPDATE show_copy SET isRecognised = TRUE WHERE id = ?', [id]);
    const [debit, credit] = isPlayed
      ? (['deferred', 'ticket_revenue'] as const)
      : (['ticket_revenue', 'deferred'] as const);
    const misplaced = await this.database.rows<Balance>(
      `SELECT orderId, lineId, SUM(IF(credit = ?, amountFen, -amountFen)) AS balanceFen, MAX(occurredAt) AS lastAt
       FROM ledger_entry WHERE showId = ? AND ? IN (debit, credit)
       GROUP BY orderId, lineId HAVING balanceFen <> 0`,
      [debit, id, debit],
    );
    for (const batch of inBatches(misplaced)) {
      const postings = batch.map(({ lastAt, balanceFen: amountFen, ...line }): Posting => {
        const occurredAt = isPlayed ? new Date(Math.max(playedAt.getTime(), lastAt.getTime())) : now;
        return { ...line, amountFen, kind: 'recognition', debit, credit, showId: id, sourceId: id, occurredAt };
      });
      await this.database.transaction((tx) => postEntries(tx, postings));
    }
    await this.database.run('UPDATE show_copy SET isRecognised = ?, reviewedAt = ? WHERE id = ? AND version = ?', [
      isPlayed,
      isPlayed ? new Date(now.getTime() - COMMIT_MARGIN_MS) : null,
      id,
      version,
    ]);
  }
}
