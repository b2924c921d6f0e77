// An id begins with its time, so the primary key serves for both paging and pruning.

export const AFTER_EVERY_ID = '~';

export function idDaysAgo(days: number): string {
  return (Date.now() - days * 86_400_000).toString(36).padStart(9, '0');
}
