import { invalidInput, type Refusal } from '@frontrow/contracts';
import type { Presale, PresaleInput } from '@frontrow/contracts/match';
import { newId } from '@frontrow/secrets';

/** Puts presales in order of time. They may not overlap, so at any moment one rule says who may buy. */
export function arrangePresales(inputs: PresaleInput[], before: Presale[], publicOpening: Date): Presale[] | Refusal {
  const unclaimedIds = new Set(before.map(({ id }) => id));
  const presales = inputs.toSorted((a, b) => Date.parse(a.opensAt) - Date.parse(b.opensAt));
  for (const [index, { id, name, opensAt, closesAt, level, byCode }] of presales.entries()) {
    const refuse = (zh: string, en: string): Refusal =>
      invalidInput({ detail: { zh: `优先购“${name.zh}”${zh}。`, en: `The presale "${name.en}" ${en}.` } });
    const nextOpening = new Date(presales[index + 1]?.opensAt ?? publicOpening);
    if (id && !unclaimedIds.delete(id))
      return refuse('重复了，或不属于这次开售', 'is named twice, or is not in this sale');
    if (!level && !byCode) return refuse('需要设置会员等级或预售码', 'needs a membership level or codes');
    if (new Date(closesAt) <= new Date(opensAt))
      return refuse('的结束时间必须晚于开始时间', 'must close after it opens');
    if (new Date(closesAt) > nextOpening)
      return refuse('必须在下一阶段开始前结束', 'must close by the time the next phase opens');
  }
  return presales.map((presale) => ({ ...presale, id: presale.id ?? newId() }));
}
