import { firstIdAt } from '@frontrow/secrets';
import { DAY_MS } from '@frontrow/service';

// An id begins with its time, so the primary key serves for both paging and pruning.

export const AFTER_EVERY_ID = '~';

export function idDaysAgo(days: number): string {
  return firstIdAt(new Date(Date.now() - days * DAY_MS));
}
