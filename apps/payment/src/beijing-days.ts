import { DAY_MS } from '@frontrow/service/durations';
import { fromBeijingTime, toBeijingTime } from './channels/channel-formats';

// Beijing has kept one offset since 1991, and a fixed one is far quicker to apply than a named zone.
export const BEIJING = 'UTC+8';

/** The books and both channels' statements go by Beijing days, written `yyyy-MM-dd`. */
export function dayOf(time: Date): string {
  return toBeijingTime(time).slice(0, 10);
}

export function startOf(day: string): Date {
  return fromBeijingTime(`${day} 00:00:00`);
}

export function addDays(day: string, days: number): string {
  return dayOf(new Date(startOf(day).getTime() + days * DAY_MS));
}

/** Bounds for BETWEEN. Days are compared as text, so the upper one need not exist. */
export function daysOf(month: string): [string, string] {
  return [`${month}-01`, `${month}-31`];
}
