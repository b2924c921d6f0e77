import type { Schemas } from '@frontrow/web';

export type MatchForm = Schemas['MatchInput'];

export const USUAL_ZONE = 'Asia/Shanghai';

/** Like the match before it, if there is one. */
export function newMatchForm(before?: Pick<MatchForm, 'stage' | 'bestOf'>): MatchForm {
  const { stage = { zh: '常规赛', en: 'Regular season' }, bestOf = 3 } = before ?? {};
  return { stage, bestOf, startsAt: '', slots: [{}, {}] };
}

export function toMatchForm({ stage, startsAt, bestOf, slots }: Schemas['ShowMatch']): MatchForm {
  return {
    stage,
    startsAt,
    bestOf,
    slots: slots.map(({ teamId, name }) => (teamId ? { teamId } : { placeholder: name })),
  };
}
