import { playStatuses, type Pair, type PlayStatus } from '@frontrow/score';
import { Flag, Instant, Int, Nested, OneOf, Text } from '../fields';
import { routesOf } from '../route';
import { BY_SLOT, MOST_GAMES, MOST_POINTS, NewEvents } from './scores';

const route = routesOf('match');

/** The match's own log is the record of what feeds post, so their routes stay out of the audit log. */
const fromFeeds = { method: 'POST', access: ['operator', 'scores'], audit: 'none' } as const;

export const scoreSources = ['scorer', 'webhook', 'cs2', 'pandascore'] as const;
export type ScoreSource = (typeof scoreSources)[number];

export const scoreFaults = ['status', 'ended', 'game-over', 'impossible', 'overridden', 'stale', 'unreadable'] as const;
export type ScoreFault = (typeof scoreFaults)[number];

export class ScoreReport {
  @Int({ optional: true, doc: 'Any rising number, such as a time. A post with a lower one than the last is refused.' })
  version?: number;
  @OneOf(playStatuses, { optional: true }) status?: PlayStatus;
  @Int({ optional: true, min: 1, max: MOST_GAMES }) game?: number;
  @Int({ optional: true, list: BY_SLOT, max: MOST_GAMES, doc: 'Games won, by slot.' }) series?: Pair;
  @Int({ optional: true, list: BY_SLOT, max: MOST_POINTS, doc: 'Rounds or kills in this game, by slot.' })
  points?: Pair;
}

export const postScore = route({
  ...fromFeeds,
  path: '/api/admin/matches/:matchId/feed',
  summary: 'Say what the score is now. What is left out is unchanged, and a repeat makes no event',
  body: ScoreReport,
  reply: NewEvents,
});

export const postCs2State = route({
  method: 'POST',
  path: '/api/feeds/cs2/:matchId',
  summary: 'Take a Counter-Strike 2 game state. The game cannot set headers, so `auth.token` holds the API key',
  access: 'anyone',
  body: 'bytes',
  reply: NewEvents,
});

export class PandaScoreOutcome {
  @Int({ doc: 'How many of the matches are linked to one here.' }) linked!: number;
  @Int() refused!: number;
  @Int() events!: number;
}

export const postPandaScore = route({
  ...fromFeeds,
  path: '/api/admin/feeds/pandascore',
  summary: "Take a match, or a list of up to 100, as PandaScore's REST API gives it",
  body: 'bytes',
  maxBodyBytes: 4 * 1024 * 1024,
  reply: PandaScoreOutcome,
});

export class FeedSettings {
  @Flag({ doc: 'Refuses every feed, so that only the scorer counts.' }) overridden!: boolean;
  @Flag({ doc: "Where names do not tell: the second slot starts the map as CT, or is PandaScore's first opponent." })
  swapped!: boolean;
  @Int({ nullable: true, min: 1 }) pandaScoreId!: number | null;
}

export class RefusedInput {
  @OneOf(scoreSources) source!: ScoreSource;
  @OneOf(scoreFaults) fault!: ScoreFault;
  @Text({ doc: 'What was said, as JSON, or why it could not be read.' }) input!: string;
  @Int() times!: number;
  @Instant() lastAt!: string;
}

export class Feed extends FeedSettings {
  @OneOf(scoreSources, { nullable: true, doc: 'The feed that posted last.' }) source!: ScoreSource | null;
  @Instant({ nullable: true }) heardAt!: string | null;
  @Nested(RefusedInput, { list: true, doc: 'The last 50, newest first.' }) refused!: RefusedInput[];
}

export const readFeed = route({
  method: 'GET',
  path: '/api/admin/matches/:matchId/feed',
  summary: "Read a match's feed settings and the input that it refused",
  access: ['operator'],
  reply: Feed,
});

export const changeFeed = route({
  method: 'PUT',
  path: '/api/admin/matches/:matchId/feed-settings',
  summary: "Override a match's feed, hand back to it, or say how it maps to the slots",
  access: ['operator'],
  body: FeedSettings,
});
