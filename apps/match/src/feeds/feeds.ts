import { invalidInput, notFound, type Refusal } from '@frontrow/contracts';
import type { Feed, FeedSettings, ScoreSource } from '@frontrow/contracts/match';
import { Database, isDuplicate } from '@frontrow/database';
import { Injectable } from '@nestjs/common';
import { MatchLog } from '../scores/match-log';
import { RefusedInputs } from '../scores/refused-inputs';

export interface FeedRow {
  overridden: number;
  swapped: number;
  pandaScoreId: number | null;
  source: ScoreSource | null;
  version: number;
  heardAt: Date | null;
}

/** A match needs no set-up to take a feed: its row is made by the first post or the first setting. */
@Injectable()
export class Feeds {
  constructor(
    private readonly database: Database,
    private readonly log: MatchLog,
    private readonly refused: RefusedInputs,
  ) {}

  async read(matchId: string): Promise<Feed> {
    const row = await this.database.row<FeedRow>('SELECT * FROM feed WHERE matchId = ?', [matchId]);
    return {
      overridden: !!row?.overridden,
      swapped: !!row?.swapped,
      pandaScoreId: row?.pandaScoreId ?? null,
      source: row?.source ?? null,
      heardAt: row?.heardAt?.toISOString() ?? null,
      refused: await this.refused.of(matchId),
    };
  }

  /** It also forgets the last version, which lets in a new source whose clock is behind. */
  change(matchId: string, { overridden, swapped, pandaScoreId }: FeedSettings): Promise<undefined | Refusal> {
    return this.database.transaction(async (tx) => {
      if (!(await this.log.lock(tx, matchId))) return notFound();
      await tx.run('INSERT IGNORE INTO feed (matchId) VALUES (?)', [matchId]);
      try {
        const sql = 'UPDATE feed SET overridden = ?, swapped = ?, pandaScoreId = ?, version = 0 WHERE matchId = ?';
        await tx.run(sql, [overridden, swapped, pandaScoreId, matchId]);
        return undefined;
      } catch (error) {
        if (!isDuplicate(error)) throw error;
        return invalidInput({
          detail: {
            zh: `PandaScore 比赛 ${pandaScoreId} 已关联到另一场比赛。`,
            en: `PandaScore match ${pandaScoreId} is linked to another match.`,
          },
        });
      }
    });
  }

  async linkedTo(pandaScoreId: number): Promise<string | undefined> {
    const sql = 'SELECT matchId FROM feed WHERE pandaScoreId = ?';
    return (await this.database.row<{ matchId: string }>(sql, [pandaScoreId]))?.matchId;
  }
}
