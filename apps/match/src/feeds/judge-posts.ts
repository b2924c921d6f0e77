import type { ScoreSource } from '@frontrow/contracts/match';
import { boardAfter, eventsBetween, hasEnded, total, type Happening, type Report } from '@frontrow/score';
import type { LockedMatch } from '../scores/match-log';
import { Objection, objectToScore, objectToSteps } from '../scores/rules';
import type { TeamRow } from '../teams/team.entity';
import type { Adapter, Scene } from './adapter';
import type { FeedRow } from './feeds';

export interface Post {
  source: ScoreSource;
  adapter: Adapter;
}

export interface Objected {
  objection: Objection;
  report?: Report;
}

export type Verdict = Happening[] | Objected;

/** Judges a match's posts in order of arrival, each as if those before it were stored. Gives the feed after them all. */
export function judgePosts(
  match: LockedMatch,
  teams: TeamRow[],
  feedBefore: FeedRow,
  posts: Post[],
): { verdicts: Verdict[]; feed: FeedRow } {
  const { bestOf } = match;
  const slotOfFirst = slotFinder(match, teams, feedBefore);
  let [board, status, feed] = [boardAfter(match.last), match.status, feedBefore];

  const objectTo = (report: Report, happenings: Happening[], isStale: boolean): Objection | undefined => {
    const { series = board.series, game = Math.max(board.game, total(series)) } = report;
    const impossible = objectToScore({ game, series }, bestOf);
    if (happenings.length === 0 && !impossible) return undefined;
    if (hasEnded(status)) return new Objection('ended', `The match is ${status}.`);
    if (feed.overridden) return new Objection('overridden', 'An operator has overridden the feed.');
    if (isStale) return new Objection('stale', 'A later post has been taken already.');
    return impossible ?? objectToSteps(status, happenings);
  };

  const verdicts = posts.map(({ source, adapter }): Verdict => {
    const read = adapter({ board, bestOf, slotOfFirst });
    const { version, ...report } = read instanceof Objection ? { version: undefined } : read;
    const lastVersion = feed.source === source ? feed.version : 0;
    feed = { ...feed, source, version: Math.max(version ?? 0, lastVersion) };
    if (read instanceof Objection) return { objection: read };

    const happenings = eventsBetween(board, report);
    const objection = objectTo(report, happenings, version !== undefined && version < lastVersion);
    if (objection) return { objection, report };
    const last = happenings.at(-1);
    if (last) [board, status] = [boardAfter(last), last.status];
    return happenings;
  });
  return { verdicts, feed };
}

function slotFinder({ teamAId, teamBId }: LockedMatch, teams: TeamRow[], { swapped }: FeedRow): Scene['slotOfFirst'] {
  const plain = (name: unknown): string => (typeof name === 'string' ? name.trim().toLowerCase() : '');
  const slotNamed = (given: unknown[]): number => {
    const isNamed = ({ name, shortName }: TeamRow): boolean =>
      [name.zh, name.en, shortName].some((own) => given.map(plain).includes(plain(own)));
    return [teamAId, teamBId].indexOf(teams.find(isNamed)?.id ?? '');
  };
  return (first, second) => {
    if (slotNamed(first) === 0 || slotNamed(second) === 1) return 0;
    return slotNamed(first) === 1 || slotNamed(second) === 0 || swapped ? 1 : 0;
  };
}
