import { notFound, type Refusal } from '@frontrow/contracts';
import type { Comment, Moderation, Mute } from '@frontrow/contracts/match';
import { Database } from '@frontrow/database';
import { firstIdAt } from '@frontrow/secrets';
import { DAY_MS, HOUR_MS, Job, Pushes } from '@frontrow/service';
import { Injectable } from '@nestjs/common';

const KEPT_FOR_MS = 183 * DAY_MS;

@Injectable()
export class ModerateComments {
  constructor(
    private readonly database: Database,
    private readonly pushes: Pushes,
  ) {}

  async read(matchId: string): Promise<Moderation> {
    const comments = await this.database.rows<Comment>(
      'SELECT id, text FROM comment WHERE matchId = ? AND NOT isWithdrawn ORDER BY id DESC LIMIT 100',
      [matchId],
    );
    const mutes = await this.database.rows<Omit<Mute, 'endsAt'> & { endsAt: Date }>(
      'SELECT * FROM mute WHERE endsAt > ? ORDER BY endsAt DESC LIMIT 100',
      [new Date()],
    );
    return { comments, mutes: mutes.map((mute) => ({ ...mute, endsAt: mute.endsAt.toISOString() })) };
  }

  async withdraw(matchId: string, id: string): Promise<undefined | Refusal> {
    const sql = 'UPDATE comment SET isWithdrawn = TRUE WHERE id = ? AND matchId = ?';
    if (!(await this.database.run(sql, [id, matchId]))) return notFound();
    this.pushes.sendAside(matchId, { kind: 'withdrawn', id });
    return undefined;
  }

  async muteAuthor(matchId: string, id: string): Promise<undefined | Refusal> {
    const sql = 'REPLACE INTO mute SELECT accountId, text, ? FROM comment WHERE id = ? AND matchId = ?';
    await this.database.run(sql, [new Date(Date.now() + DAY_MS), id, matchId]);
    return this.withdraw(matchId, id);
  }

  async unmute(accountId: string): Promise<undefined> {
    await this.database.run('DELETE FROM mute WHERE accountId = ?', [accountId]);
  }

  @Job({ everyMs: HOUR_MS })
  async prune(): Promise<void> {
    await this.database.prune('comment', 'id < ?', [firstIdAt(new Date(Date.now() - KEPT_FOR_MS))]);
    await this.database.prune('mute', 'endsAt < ?', [new Date()]);
  }
}
