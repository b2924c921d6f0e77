import { invalidInput, type Refusal } from '@frontrow/contracts';
import type { Presale, PresaleInput } from '@frontrow/contracts/match';
import { newId } from '@frontrow/secrets';

/** Puts presales in order of time. They may not overlap, so at any moment one rule says who may buy. */
export function arrangePresales(inputs: PresaleInput[], before: Presale[], publicOpening: Date): Presale[] | Refusal {
  const unclaimedIds = new Set(before.map(({ id }) => id));
  const presales = inputs.toSorted((a, b) => Date.parse(a.opensAt) - Date.parse(b.opensAt));
  for (const [index, { id, name, opensAt, closesAt, level, byCode }] of presales.entries()) {
    const refuse = (fault: string): Refusal => invalidInput({ detail: `The presale "${name.en}" ${fault}.` });
    const nextOpening = new Date(presales[index + 1]?.opensAt ?? publicOpening);
    if (id && !unclaimedIds.delete(id)) return refuse('is named twice, or is not in this sale');
    if (!level && !byCode) return refuse('needs a membership level or codes');
    if (new Date(closesAt) <= new Date(opensAt)) return refuse('must close after it opens');
    if (new Date(closesAt) > nextOpening) return refuse('must close by the time the next phase opens');
  }
  return presales.map((presale) => ({ ...presale, id: presale.id ?? newId() }));
}
