import { DateTime } from 'luxon';

const DAY_BEGINS = { hours: 5 };

/** The day that a match belongs to. One that starts after midnight belongs to the evening before. */
export function matchDay(startsAt: string, timeZone: string): DateTime {
  return DateTime.fromISO(startsAt, { zone: timeZone }).minus(DAY_BEGINS).startOf('day');
}
