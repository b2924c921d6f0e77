import { locale } from './language';

const timeOfDay = { hour: '2-digit', minute: '2-digit', hourCycle: 'h23' } as const;
const instantStyles = {
  time: timeOfDay,
  day: { month: 'short', day: 'numeric', weekday: 'short' },
  date: { year: 'numeric', month: 'short', day: 'numeric' },
  dayTime: { month: 'short', day: 'numeric', weekday: 'short', ...timeOfDay },
  dateTime: { year: 'numeric', month: 'short', day: 'numeric', ...timeOfDay },
  exact: { year: 'numeric', month: 'short', day: 'numeric', ...timeOfDay, second: '2-digit' },
} satisfies Record<string, Intl.DateTimeFormatOptions>;

/** ¥380 or ¥380.50. With `decimals` always to the fen, for columns of figures. */
export function formatFen(fen: number, decimals = fen % 100 !== 0): string {
  return (fen / 100).toLocaleString('zh-CN', {
    style: 'currency',
    currency: 'CNY',
    minimumFractionDigits: decimals ? 2 : 0,
  });
}

/** In the venue's zone, or in the device's if `timeZone` is undefined. */
export function formatInstant(
  instant: string | number,
  timeZone: string | undefined,
  style: keyof typeof instantStyles | Intl.DateTimeFormatOptions = 'dateTime',
): string {
  const options = typeof style === 'string' ? instantStyles[style] : style;
  return new Date(instant).toLocaleString(locale.value, { ...options, timeZone });
}

/** Minutes and seconds, as on a timer: 04:59. */
export function formatTimer(leftMs: number): string {
  const seconds = Math.max(0, Math.ceil(leftMs / 1000));
  return [Math.floor(seconds / 60), seconds % 60].map((part) => String(part).padStart(2, '0')).join(':');
}
