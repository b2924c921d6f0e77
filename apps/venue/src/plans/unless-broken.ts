import type { Refusal } from '@frontrow/contracts';
import { planBroken } from '@frontrow/contracts/venue';
import { PlanError } from '@frontrow/seat-map';

export function unlessBroken<T>(read: () => T): T | Refusal {
  try {
    return read();
  } catch (error) {
    if (error instanceof PlanError) return planBroken({ detail: error.words, subjects: [error.place] });
    throw error;
  }
}
