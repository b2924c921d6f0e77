import type { Show, ShowMatch } from '@frontrow/contracts/match';
import { inBoth, timeIn, type Content } from '../kinds/wording';

export interface ShowNews {
  forHolders: Content;
  /** Every word to a guest is an SMS, so they hear only what changes their plans. */
  forGuests?: Content;
}

/** What people with tickets need to hear about the difference between two versions of a show. */
export function showNews(before: Show, after: Show): ShowNews[] {
  if (before.status !== 'published') return [];
  const about = { showId: after.id, show: after.title, time: timeIn(after.timeZone, after.doorsAt) };
  const cancelled: Content = { kind: 'show_cancelled', params: about };
  if (after.status === 'cancelled') return [{ forHolders: cancelled, forGuests: cancelled }];

  const news: ShowNews[] = [];
  const moved: Content = { kind: 'show_moved', params: { ...about, start: timeIn(after.timeZone, startOf(after)) } };
  if (after.postponement && after.postponement.delayMs !== before.postponement?.delayMs) {
    const until = timeIn(after.timeZone, after.postponement.freeRefundsUntil);
    // A guest has nothing to refund here.
    news.push({ forHolders: { kind: 'show_postponed', params: { ...about, until } }, forGuests: moved });
  } else if (Date.parse(before.doorsAt) !== Date.parse(after.doorsAt) || startOf(before) !== startOf(after)) {
    news.push({ forHolders: moved, forGuests: moved });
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
    news.push({ forHolders: { kind: 'line_up_changed', params: { ...about, teams } } });
  }
  return news;
}

function startOf({ matches, doorsAt }: Show): string {
  return matches.map(({ startsAt }) => new Date(startsAt).toISOString()).sort()[0] ?? doorsAt;
}

function hasNewTeam({ slots }: ShowMatch, before?: ShowMatch): boolean {
  return slots.some(({ teamId }) => teamId && !before?.slots.some((slot) => slot.teamId === teamId));
}
