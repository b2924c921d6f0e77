import type { Words } from '@frontrow/contracts';
import type { ScheduledShow, TemplateInput } from '@frontrow/contracts/match';
import { MINUTE_MS } from '@frontrow/service';
import { DateTime } from 'luxon';
import { matchDay } from './match-day';
import type { ScheduleRow } from './read-schedule';

/** The shows that a template makes of these rows, which are in the order of play. */
export function arrangeShows(rows: ScheduleRow[], template: TemplateInput, timeZone: string): ScheduledShow[] {
  const shows = new Map<number, ScheduledShow>();
  for (const { row, stage, startsAt } of rows) {
    const shifted = (minutes: number): string => new Date(Date.parse(startsAt) + minutes * MINUTE_MS).toISOString();
    const isDay = template.span === 'day';
    const when = isDay ? matchDay(startsAt, timeZone) : DateTime.fromISO(startsAt, { zone: timeZone });
    const key = isDay ? when.toMillis() : row;
    const show = shows.get(key) ?? {
      title: titleOf(stage, when, isDay),
      doorsAt: shifted(-template.doorsMinutes),
      rows: [],
    };
    shows.set(key, { ...show, endsAt: shifted(template.endsMinutes), rows: [...show.rows, row] });
  }
  return [...shows.values()];
}

/** Without teams, which may yet change. */
function titleOf(stage: Words, when: DateTime, isDay: boolean): Words {
  const time = isDay ? '' : when.toFormat(' HH:mm');
  return {
    zh: `${stage.zh} · ${when.month}月${when.day}日${time}`,
    en: `${stage.en} · ${when.toFormat('d MMM', { locale: 'en-US' })}${time}`,
  };
}
