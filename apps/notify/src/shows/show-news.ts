import type { Show, ShowMatch } from '@frontrow/contracts/match';
import { inBoth, timeIn, type Content } from '../kinds/wording';

/** What holders need to hear about the difference between two versions of a show. */
export function showNews(before: Show, after: Show): Content[] {
  if (before.status !== 'published') return [];
  const about = { showId: after.id, show: after.title, time: timeIn(after.timeZone, after.doorsAt) };
  if (after.status === 'cancelled') return [{ kind: 'show_cancelled', params: about }];

  const news: Content[] = [];
  if (after.postponement && after.postponement.delayMs !== before.postponement?.delayMs) {
    const until = timeIn(after.timeZone, after.postponement.freeRefundsUntil);
    news.push({ kind: 'show_postponed', params: { ...about, until } });
  } else if (Date.parse(before.doorsAt) !== Date.parse(after.doorsAt) || startOf(before) !== startOf(after)) {
    news.push({ kind: 'show_moved', params: { ...about, start: timeIn(after.timeZone, startOf(after)) } });
  }
  const changed = after.matches.filter((match) =>
    hasNewTeam(
      match,
      before.matches.find(({ id }) => id === match.id),
    ),
  );
  if (changed.length > 0) {
    const teams = inBoth((language) =>
      changed.map(({ slots }) => slots.map(({ name }) => name[language]).join(' vs ')).join(' / '),
    );
    news.push({ kind: 'line_up_changed', params: { ...about, teams } });
  }
  return news;
}

function startOf({ matches, doorsAt }: Show): string {
  return matches.map(({ startsAt }) => new Date(startsAt).toISOString()).sort()[0] ?? doorsAt;
}

function hasNewTeam({ slots }: ShowMatch, before?: ShowMatch): boolean {
  return slots.some(({ teamId }) => teamId && !before?.slots.some((slot) => slot.teamId === teamId));
}
