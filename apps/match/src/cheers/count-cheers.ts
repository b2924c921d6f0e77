import { notFound, type Refusal } from '@frontrow/contracts';
import { scoreNotAllowed, type cheerTeam } from '@frontrow/contracts/match';
import { Grouper } from '@frontrow/database';
import { hasEnded } from '@frontrow/score';
import { derivedId } from '@frontrow/secrets';
import { idempotencyKey, Job, RateLimits, RedisLink, type Call } from '@frontrow/service';
import { Injectable } from '@nestjs/common';
import { ScoredMatches } from '../coverage/scored-matches';
import { CheerTotals, type Burst } from './cheer-totals';

const BURSTS_A_SECOND = 3;
const BATCH = 2000;

/** Taps wait in Redis, and leave it only once MySQL has them. Without Redis they go straight to MySQL, in groups. */
@Injectable()
export class CountCheers {
  private readonly waiting: string;
  private readonly direct = new Grouper<Burst, undefined>((bursts) => this.totals.add(bursts).then(() => []));

  constructor(
    private readonly redis: RedisLink,
    private readonly limits: RateLimits,
    private readonly matches: ScoredMatches,
    private readonly totals: CheerTotals,
  ) {
    this.waiting = redis.key('cheers');
  }

  async take(call: Call<typeof cheerTeam>): Promise<undefined | Refusal> {
    const { caller, params, body } = call;
    const refusal = await this.limits.refuseOver(BURSTS_A_SECOND, 'cheer', caller.id, 1000);
    if (refusal) return refusal;
    const match = await this.matches.find(params.matchId);
    if (!match) return notFound();
    if (hasEnded(match.board.status)) return scoreNotAllowed({ detail: 'The match has ended.', subjects: ['ended'] });

    const id = derivedId(caller.id, match.id, idempotencyKey(call));
    const burst = { id, matchId: match.id, team: body.team, taps: body.taps };
    await this.redis.client.sadd(this.waiting, JSON.stringify(burst)).catch(() => this.direct.submit(burst));
    return undefined;
  }

  @Job({ everyMs: 1000 })
  async save(signal: AbortSignal): Promise<void> {
    for (let saved = BATCH; saved === BATCH && !signal.aborted;) {
      const members = await this.redis.client.srandmember(this.waiting, BATCH).catch(() => []);
      if (members.length === 0) return;
      await this.totals.add(members.map((member) => JSON.parse(member) as Burst));
      saved = await this.redis.client.srem(this.waiting, members).catch(() => 0);
    }
  }
}
