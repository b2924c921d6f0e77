import { Database, orRaceLost } from '@frontrow/database';
import type { Pair, TeamSlot } from '@frontrow/score';
import { HOUR_MS, Job, Pushes } from '@frontrow/service';
import { Injectable } from '@nestjs/common';

/** Far longer than a phone goes on retrying. */
const REMEMBERED_FOR_MS = HOUR_MS;

/** One request's taps. A repeat of the request has the same id. */
export interface Burst {
  id: string;
  matchId: string;
  team: TeamSlot;
  taps: number;
}

@Injectable()
export class CheerTotals {
  constructor(
    private readonly database: Database,
    private readonly pushes: Pushes,
  ) {}

  async of(matchIds: string[]): Promise<Map<string, Pair>> {
    if (matchIds.length === 0) return new Map();
    const sql = 'SELECT * FROM cheer_total WHERE matchId IN (?)';
    const rows = await this.database.rows<{ matchId: string; tapsA: number; tapsB: number }>(sql, [matchIds]);
    return new Map(rows.map(({ matchId, tapsA, tapsB }) => [matchId, [tapsA, tapsB]]));
  }

  /** Adds those of the bursts that have not been added before, and tells the screens. */
  async add(bursts: Burst[]): Promise<void> {
    const matchIds = await this.database.transaction(async (tx) => {
      const fresh = new Map(bursts.map((burst) => [burst.id, burst]));
      const known = await tx.rows<{ id: string }>('SELECT id FROM cheer_burst WHERE id IN (?)', [[...fresh.keys()]]);
      for (const { id } of known) fresh.delete(id);
      if (fresh.size === 0) return [];
      const now = new Date();
      await orRaceLost(tx.run('INSERT INTO cheer_burst VALUES ?', [[...fresh.keys()].sort().map((id) => [id, now])]));

      const sums = new Map<string, Pair>();
      for (const { matchId, team, taps } of fresh.values()) {
        const sum = sums.get(matchId) ?? [0, 0];
        sum[team] += taps;
        sums.set(matchId, sum);
      }
      await tx.run(
        `INSERT INTO cheer_total VALUES ?
         ON DUPLICATE KEY UPDATE tapsA = tapsA + VALUES(tapsA), tapsB = tapsB + VALUES(tapsB)`,
        [[...sums].map(([matchId, sum]) => [matchId, ...sum]).sort()],
      );
      return [...sums.keys()];
    });
    for (const [match, cheers] of await this.of(matchIds)) this.pushes.sendAside(match, { kind: 'cheers', cheers });
  }

  @Job({ everyMs: 60_000 })
  prune(): Promise<void> {
    return this.database.prune('cheer_burst', 'createdAt < ?', [new Date(Date.now() - REMEMBERED_FOR_MS)]);
  }
}
