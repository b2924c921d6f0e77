import { isUtf8 } from 'node:buffer';
import { jsonExcess } from '@frontrow/contracts';
import { PlanError, readPretixPlan } from '@frontrow/seat-map';

/** Throws `PlanError`. Another encoding is refused, since it would put garbled section names on tickets. */
export function readPlanFile(bytes: Buffer): ReturnType<typeof readPretixPlan> {
  if (!isUtf8(bytes))
    throw new PlanError('plan', { zh: '不是 UTF-8 文本，请另存为 UTF-8', en: 'is not UTF-8 text; save it as UTF-8' });
  const excess = jsonExcess(bytes);
  if (excess) throw new PlanError('plan', excess);
  return readPretixPlan(bytes.toString());
}
