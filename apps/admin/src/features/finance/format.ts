import { formatFen, formatInstant, nowMs } from '@frontrow/web';
import { DateTime } from 'luxon';

/** The books and the statements go by Beijing days, wherever the browser is. */
const zone = 'Asia/Shanghai';

export function today(): string {
  return DateTime.fromMillis(nowMs(), { zone }).toFormat('yyyy-MM-dd');
}

export function thisMonth(): string {
  return today().slice(0, 7);
}

export function formatDay(day: string, style: Parameters<typeof formatInstant>[2] = 'date'): string {
  return formatInstant(`${day}T12:00:00+08:00`, zone, style);
}

export function formatMonth(month: string): string {
  return formatDay(`${month}-01`, { year: 'numeric', month: 'long' });
}

export function formatTime(instant: string): string {
  return formatInstant(instant, zone, 'exact');
}

export function yuan(fen: number): string {
  // Adding zero turns a negated zero into a plain one.
  return formatFen(fen + 0, true);
}
