import type { Refusal } from '@frontrow/contracts';
import { scoreNotAllowed, type RefusedInput, type ScoreSource } from '@frontrow/contracts/match';
import { Database } from '@frontrow/database';
import { derivedId } from '@frontrow/secrets';
import { DAY_MS, HOUR_MS, Job } from '@frontrow/service';
import { Injectable } from '@nestjs/common';
import type { Objection } from './rules';

const KEPT_FOR_MS = 90 * DAY_MS;

/** What matches would not take. A feed repeats itself every few seconds, so the same input is counted, not added. */
@Injectable()
export class RefusedInputs {
  constructor(private readonly database: Database) {}

  async keep(matchId: string, source: ScoreSource, { fault, detail }: Objection, said?: object): Promise<Refusal> {
    const input = said ? JSON.stringify(said) : detail;
    await this.database.run(
      `INSERT INTO refused_input VALUES (?, ?, ?, ?, ?, 1, ?)
       ON DUPLICATE KEY UPDATE times = times + 1, lastAt = VALUES(lastAt)`,
      [derivedId(matchId, source, fault, input), matchId, source, fault, input, new Date()],
    );
    return scoreNotAllowed({ detail, subjects: [fault] });
  }

  async of(matchId: string): Promise<RefusedInput[]> {
    const rows = await this.database.rows<Omit<RefusedInput, 'lastAt'> & { lastAt: Date }>(
      'SELECT source, fault, input, times, lastAt FROM refused_input WHERE matchId = ? ORDER BY lastAt DESC LIMIT 50',
      [matchId],
    );
    return rows.map((row) => ({ ...row, lastAt: row.lastAt.toISOString() }));
  }

  @Job({ everyMs: HOUR_MS })
  prune(): Promise<void> {
    return this.database.prune('refused_input', 'lastAt < ?', [new Date(Date.now() - KEPT_FOR_MS)]);
  }
}
