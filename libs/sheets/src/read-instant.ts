import { DateTime } from 'luxon';
import type { CellFault } from './sheet-error';

const isoWithOffset = /^\d{4}-\d\d-\d\d[T ][\d:.]+ ?(Z|[-+]\d\d:?\d\d)$/;
const weekday = /\(?(?:星期|周)[一二三四五六日天]\)?/;
const namedMonth = /^(\d\d?[- ][a-z]{3,9}|[a-z]{3,9} \d\d?),?[- ]\d{4}/i;
const datePattern = /^(\d{1,4}) ?[-/.年] ?(\d\d?) ?[-/.月] ?(\d{1,4}) ?[日号]?|^(\d{4})(\d\d)(\d\d)/;
const timePattern =
  /^[T,]? ?(上午|下午|晚上)? ?(\d\d?)(?:[:时点](\d\d?)分?(?::?(\d\d?)(?:\.\d+)?秒?)?|[时点]) ?([AP]M)?$/i;

/** A date with or without a time of day, as the clocks of `zone` show it, unless it carries an offset of its own. */
export function readInstant(text: string, zone: string): Date | CellFault {
  const tidy = text.normalize('NFKC').replace(weekday, ' ').trim().replace(namedMonth, withMonthNumber);
  const unreadable = (): CellFault => ({
    fault: 'NOT_A_TIME',
    reason: {
      zh: `“${text}”不是有效的日期和时间。请写成 2027-01-31 19:30。`,
      en: `"${text}" is not a date and time in ${zone}. Write it like 2027-01-31 19:30.`,
    },
  });
  const ambiguous = (zh: string, en: string): CellFault => ({
    fault: 'AMBIGUOUS_TIME',
    reason: { zh: `“${text}”${zh}`, en: `"${text}" ${en}` },
  });

  if (isoWithOffset.test(tidy)) {
    const instant = DateTime.fromISO(tidy.replace(/(?<=^.{10}) /, 'T').replace(' ', ''));
    return instant.isValid ? instant.toJSDate() : unreadable();
  }

  const date = datePattern.exec(tidy);
  const time = date && readTimeOfDay(tidy.slice(date[0].length).trim());
  if (!date || !time) return unreadable();
  const [first = 0, second = 0, third = 0] = (date[1] ? date.slice(1, 4) : date.slice(4)).map(Number);
  let [year, month, day] = [first, second, third];
  if (first < 1000) {
    if (third < 1000)
      return ambiguous(
        '看不出哪部分是年份。请写成 2027-01-31。',
        'does not show which part is the year. Write it like 2027-01-31.',
      );
    if (first <= 12 && second <= 12 && first !== second) {
      return ambiguous(
        '分不清日和月。请把年份写在最前，如 2027-01-31。',
        'could have the day or the month first. Write the year first, like 2027-01-31.',
      );
    }
    [year, month, day] = [third, Math.min(first, second), Math.max(first, second)];
  }

  const { hour, minute } = time;
  const instant = DateTime.fromObject({ year, month, day, ...time }, { zone });
  // Luxon moves a time that the clocks skipped, which shows as another time of day.
  if (!instant.isValid || instant.hour !== hour % 24 || instant.minute !== minute) return unreadable();
  if (instant.getPossibleOffsets().length > 1)
    return ambiguous(`在 ${zone} 出现两次，请注明 UTC 时差。`, `happens twice in ${zone}. Add its offset from UTC.`);
  return instant.toJSDate();
}

function readTimeOfDay(text: string): { hour: number; minute: number; second: number } | undefined {
  const match = timePattern.exec(text || '0:00');
  if (!match) return undefined;
  const [, chineseHalf, hours, minute = 0, second = 0, englishHalf] = match;
  const half = chineseHalf ?? englishHalf?.toUpperCase();
  let hour = Number(hours);
  if (half === '晚上' && hour === 12) hour = 24;
  else if (half && hour <= 12) hour = (hour % 12) + (half === '上午' || half === 'AM' ? 0 : 12);
  return { hour, minute: Number(minute), second: Number(second) };
}

/** 31-Jan-2027 and January 31, 2027 become 2027-01-31. */
function withMonthNumber(date: string): string {
  const formats = ['d MMM yyyy', 'd MMMM yyyy', 'MMM d yyyy', 'MMMM d yyyy'];
  const readings = formats.map((format) =>
    DateTime.fromFormat(date.replace(/[-, ]+/g, ' '), format, { locale: 'en-US' }),
  );
  return readings.find((reading) => reading.isValid)?.toISODate() ?? date;
}
