import { fromBeijingTime, toBeijingTime } from './channels/channel-formats';

export const DAY_MS = 86_400_000;

/** The books and both channels' statements go by Beijing days, written `yyyy-MM-dd`. Beijing has no summer time. */
export function dayOf(time: Date): string {
  return toBeijingTime(time).slice(0, 10);
}

export function startOf(day: string): Date {
  return fromBeijingTime(`${day} 00:00:00`);
}

export function addDays(day: string, days: number): string {
  return dayOf(new Date(startOf(day).getTime() + days * DAY_MS));
}
