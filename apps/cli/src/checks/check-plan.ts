import { readFile, stat } from 'node:fs/promises';
import { countSeats, PLAN_LIMITS } from '@frontrow/seat-map';
import { readPlanFile } from '@frontrow/venue/plans/read-plan-file';
import type { Checked } from './run-check';

export async function checkPlan(file: string): Promise<Checked> {
  const { size } = await stat(file);
  if (size > PLAN_LIMITS.bytes) throw new Error(`it is over the limit of ${PLAN_LIMITS.bytes / 1e6} MB`);
  const { layout, notes } = readPlanFile(await readFile(file));
  const [seats, categories] = [countSeats(layout), layout.tiers.length];
  return {
    document: { seats, categories, notes },
    lines: [`Seats: ${seats}`, `Categories: ${categories}`, ...notes.map(({ message }) => `Note: ${message}`)],
  };
}
