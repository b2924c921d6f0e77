import { invalidInput, type Refusal } from '@frontrow/contracts';
import { MOST_MATCHES_PER_SHOW, notReady, type ShowTier } from '@frontrow/contracts/match';
import type { Transaction } from '@frontrow/database';
import { In } from 'typeorm';
import { MatchRow } from '../matches/match.entity';
import type { ShowRow } from './show.entity';

export function unpricedTiers({ tiers, prices }: Pick<ShowRow, 'tiers' | 'prices'>): ShowTier[] {
  return tiers.filter(({ id }) => !prices.some(({ tierId }) => tierId === id));
}

/** What must hold after every write. A draft may be unfinished; a published show stays fit to sell. */
export function refuseUnsound(
  show: Pick<ShowRow, 'status' | 'doorsAt' | 'endsAt' | 'tiers' | 'prices' | 'refundLadder'>,
): Refusal | undefined {
  if (show.endsAt <= show.doorsAt)
    return invalidInput({
      detail: { zh: '结束时间必须晚于入场时间。', en: 'The show must end after its doors open.' },
    });
  if (show.refundLadder.some(({ from, at }) => (from === 'fixed') !== Boolean(at))) {
    return invalidInput({ detail: 'A refund step has `at` if, and only if, it counts from a fixed time.' });
  }
  return refuseBadPrices(show, show.status === 'published');
}

export function refuseBadPrices(show: Pick<ShowRow, 'tiers' | 'prices'>, needsAll: boolean): Refusal | undefined {
  const priced = show.prices.map(({ tierId }) => tierId);
  if (new Set(priced).size < priced.length) return invalidInput({ detail: 'A tier has two prices.' });
  const stray = priced.find((tierId) => !show.tiers.some(({ id }) => id === tierId));
  if (stray) return invalidInput({ detail: `The plan has no seats in a tier with the id "${stray}".` });
  const [unpriced] = unpricedTiers(show);
  if (unpriced && needsAll) {
    return notReady({ detail: `The tier "${unpriced.name}" needs a price.`, subjects: ['TIER_UNPRICED'] });
  }
  return undefined;
}

export async function setMatches(
  tx: Transaction,
  { id, tournamentId, status }: Pick<ShowRow, 'id' | 'tournamentId' | 'status'>,
  matchIds: string[],
): Promise<Refusal | undefined> {
  if (matchIds.length === 0 && status === 'published') {
    return notReady({ detail: 'A published show needs a match.', subjects: ['NO_MATCHES'] });
  }
  if (matchIds.length > MOST_MATCHES_PER_SHOW) {
    return invalidInput({
      detail: {
        zh: `一个场次最多 ${MOST_MATCHES_PER_SHOW} 场比赛。`,
        en: `A show has at most ${MOST_MATCHES_PER_SHOW} matches.`,
      },
    });
  }
  if ((await tx.manager.countBy(MatchRow, { id: In(matchIds), tournamentId })) < matchIds.length) {
    return invalidInput({ detail: "A match is named twice, or is not one of this tournament's." });
  }
  await tx.run('DELETE FROM show_matches WHERE showId = ?', [id]);
  if (matchIds.length > 0)
    await tx.run('INSERT INTO show_matches VALUES ?', [matchIds.map((matchId) => [id, matchId])]);
  return undefined;
}
