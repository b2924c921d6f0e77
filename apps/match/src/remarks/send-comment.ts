import { notFound, type Refusal } from '@frontrow/contracts';
import { commentBlocked, commentsOff, fanMuted, type Comment } from '@frontrow/contracts/match';
import { Database, Grouper } from '@frontrow/database';
import { newId } from '@frontrow/secrets';
import { Policy, Pushes, RateLimits } from '@frontrow/service';
import { Injectable } from '@nestjs/common';
import { ScoredMatches } from '../coverage/scored-matches';

type Sent = Comment & { matchId: string; accountId: string };

/** Spaces, punctuation, case and full-width letters do not disguise a word. */
function plain(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s\p{P}\p{Cf}]/gu, '');
}

@Injectable()
export class SendComment {
  // However many fans write, they take one database connection between them and leave the rest to scores.
  private readonly writes = new Grouper<Sent, boolean>((comments) => this.storeUnlessMuted(comments));
  private blocked = { given: [] as string[], plain: [] as string[] };

  constructor(
    private readonly database: Database,
    private readonly policy: Policy,
    private readonly limits: RateLimits,
    private readonly matches: ScoredMatches,
    private readonly pushes: Pushes,
  ) {}

  async run(matchId: string, accountId: string, text: string): Promise<Comment | Refusal> {
    const { commentsEnabled, commentsPerMinute } = this.policy.settings;
    if (!commentsEnabled) return commentsOff();
    const refusal = await this.limits.refuseOver(commentsPerMinute, 'comment', accountId, 60_000);
    if (refusal) return refusal;
    if (this.isBlocked(plain(text))) return commentBlocked();
    if (!(await this.matches.find(matchId))) return notFound();

    const comment = { id: newId(), text: text.trim() };
    if (!(await this.writes.submit({ ...comment, matchId, accountId }))) return fanMuted();
    this.pushes.sendAside(matchId, { kind: 'comment', ...comment });
    return comment;
  }

  private isBlocked(text: string): boolean {
    const given = this.policy.settings.blockedWords;
    if (given !== this.blocked.given) this.blocked = { given, plain: given.map(plain).filter(Boolean) };
    return this.blocked.plain.some((word) => text.includes(word));
  }

  private async storeUnlessMuted(comments: Sent[]): Promise<boolean[]> {
    const mutes = await this.database.rows<{ accountId: string }>(
      'SELECT accountId FROM mute WHERE accountId IN (?) AND endsAt > ?',
      [comments.map(({ accountId }) => accountId), new Date()],
    );
    const mayWrite = ({ accountId }: Sent): boolean => !mutes.some((mute) => mute.accountId === accountId);
    const rows = comments.filter(mayWrite).map(({ id, matchId, accountId, text }) => [id, matchId, accountId, text]);
    if (rows.length > 0) await this.database.run('INSERT INTO comment (id, matchId, accountId, text) VALUES ?', [rows]);
    return comments.map(mayWrite);
  }
}
