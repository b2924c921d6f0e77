import { notFound, type Refusal } from '@frontrow/contracts';
import type { addCommentary, CommentaryLine } from '@frontrow/contracts/match';
import { Database } from '@frontrow/database';
import { newId } from '@frontrow/secrets';
import { Idempotency, Pushes, type Call } from '@frontrow/service';
import { Injectable } from '@nestjs/common';
import { MatchRow } from '../matches/match.entity';

@Injectable()
export class Commentary {
  constructor(
    private readonly database: Database,
    private readonly idempotency: Idempotency,
    private readonly pushes: Pushes,
  ) {}

  async of(matchId: string): Promise<CommentaryLine[]> {
    const rows = await this.database.rows<Omit<CommentaryLine, 'createdAt'> & { createdAt: Date }>(
      'SELECT id, language, text, createdAt FROM commentary WHERE matchId = ? ORDER BY id DESC LIMIT 200',
      [matchId],
    );
    return rows.map((row) => ({ ...row, createdAt: row.createdAt.toISOString() }));
  }

  add(call: Call<typeof addCommentary>): Promise<CommentaryLine | Refusal> {
    const { matchId } = call.params;
    return this.idempotency.once<CommentaryLine>(call, async (tx) => {
      if (!(await tx.manager.existsBy(MatchRow, { id: matchId }))) return notFound();
      const now = new Date();
      const [id, language, text] = [newId(), call.body.language, call.body.text.trim()];
      await tx.run('INSERT INTO commentary VALUES (?)', [[matchId, id, language, text, now]]);
      const line = { id, language, text, createdAt: now.toISOString() };
      tx.afterCommit.push(() => this.pushes.sendAside(matchId, { kind: 'commentary', ...line }));
      return line;
    });
  }

  async withdraw(matchId: string, id: string): Promise<undefined> {
    await this.database.run('DELETE FROM commentary WHERE matchId = ? AND id = ?', [matchId, id]);
    this.pushes.sendAside(matchId, { kind: 'withdrawn', id });
  }
}
