import { ID_PATTERN, notFound, type Refusal } from '@frontrow/contracts';
import type { ReadingPosition } from '@frontrow/contracts/user';
import { Database, Grouper } from '@frontrow/database';
import { DAY_MS, HOUR_MS, Job } from '@frontrow/service';
import { Injectable } from '@nestjs/common';

const KEPT_FOR_MS = 30 * DAY_MS;

@Injectable()
export class ReadingPositions {
  // A whole crowd leaves when its match ends.
  private readonly writes = new Grouper<unknown[], undefined>(async (rows) => {
    await this.database.transaction((tx) =>
      tx.run(
        `INSERT INTO reading_position VALUES ?
         ON DUPLICATE KEY UPDATE seq = GREATEST(seq, VALUES(seq)), savedAt = VALUES(savedAt)`,
        [rows],
      ),
    );
    return [];
  });

  constructor(private readonly database: Database) {}

  async read(accountId: string, matchId: string): Promise<ReadingPosition> {
    const sql = 'SELECT seq FROM reading_position WHERE accountId = ? AND matchId = ?';
    return (await this.database.row<ReadingPosition>(sql, [accountId, matchId])) ?? { seq: 0 };
  }

  async save(accountId: string, matchId: string, seq: number): Promise<undefined | Refusal> {
    return ID_PATTERN.test(matchId) ? this.writes.submit([accountId, matchId, seq, new Date()]) : notFound();
  }

  @Job({ everyMs: HOUR_MS })
  prune(): Promise<void> {
    return this.database.prune('reading_position', 'savedAt < ?', [new Date(Date.now() - KEPT_FOR_MS)]);
  }
}
