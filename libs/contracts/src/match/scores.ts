import { matchEventKinds, playStatuses } from '@frontrow/score';
import type { Board, MatchEvent, Pair, PlayStatus, TeamSlot } from '@frontrow/score';
import { event } from '../event';
import { Id, Int, Nested, OneOf } from '../fields';
import { refusal } from '../refusal';
import { routesOf } from '../route';
import { ShowMatch } from './shows';

const route = routesOf('match');

export const MOST_GAMES = 15;
export const MOST_POINTS = 9999;
export const BY_SLOT = { min: 2, max: 2 };

export const scoreNotAllowed = refusal('SCORE_NOT_ALLOWED', 409, 'The match does not allow this now.');
export const scoreMoved = refusal('SCORE_MOVED', 409, 'The score has changed since you saw it.');

export class Scoreboard implements Board {
  @OneOf(playStatuses) status!: PlayStatus;
  @Int({ min: 1, max: MOST_GAMES }) game!: number;
  @Int({ list: BY_SLOT, max: MOST_GAMES, doc: 'Games won, by slot.' }) series!: Pair;
  @Int({ list: BY_SLOT, max: MOST_POINTS, doc: 'Rounds or kills in this game, by slot.' }) points!: Pair;
}

export class TimelineEvent extends Scoreboard implements MatchEvent {
  @Int({ min: 1, doc: 'Without gaps. Order comes from this alone.' }) seq!: number;
  @Int({ doc: "The server's clock, in Unix milliseconds." }) at!: number;
  @OneOf(matchEventKinds) kind!: MatchEvent['kind'];
  @Int({ optional: true, max: 1, doc: 'The slot that scored or won.' }) team?: TeamSlot;
}

export class ScoreChange {
  @Nested(ShowMatch) match!: ShowMatch;
  @Nested(TimelineEvent, { list: true }) events!: TimelineEvent[];
}

/** Keyed by match. Screens do not wait for this: they are pushed to through Redis. */
export const scoreChanged = event('score', 'score.changed', ScoreChange);

export class ScoreCursor {
  @Id() matchId!: string;
  @Int() after!: number;
}

export class ScoreCursors {
  @Nested(ScoreCursor, { list: { min: 1, max: 500 } }) cursors!: ScoreCursor[];
}

export class RecentEvents {
  @Id() matchId!: string;
  @Nested(TimelineEvent, { list: true, doc: 'Oldest first, and at most the last 100.' }) events!: TimelineEvent[];
}

export class CaughtUp {
  @Nested(RecentEvents, { list: true, doc: 'Without the matches that do not exist.' }) matches!: RecentEvents[];
}

export const catchUpScores = route({
  method: 'POST',
  path: '/internal/scores/catch-up',
  summary: 'Read the events that follow some cursors',
  access: 'service',
  body: ScoreCursors,
  reply: CaughtUp,
});

export const scorerActions = ['point', 'win-game', 'next-game', 'status', 'correct'] as const;

export class ScorerCommand {
  @Int({ doc: 'The last sequence number that the scorer saw, so that a double tap counts once.' }) after!: number;
  @OneOf(scorerActions) action!: (typeof scorerActions)[number];
  @Int({ optional: true, max: 1, doc: 'For `point` and `win-game`.' }) team?: TeamSlot;
  @OneOf(playStatuses, { optional: true, doc: 'For `status`.' }) status?: PlayStatus;
  @Int({ optional: true, min: 1, max: MOST_GAMES, doc: 'For `correct`.' }) game?: number;
  @Int({ optional: true, list: BY_SLOT, max: MOST_GAMES, doc: 'For `correct`.' }) series?: Pair;
  @Int({ optional: true, list: BY_SLOT, max: MOST_POINTS, doc: 'For `correct`.' }) points?: Pair;
}

export class NewEvents {
  @Nested(TimelineEvent, { list: true }) events!: TimelineEvent[];
}

export const scoreMatch = route({
  method: 'POST',
  path: '/api/admin/matches/:matchId/score',
  summary: 'Score a match by hand, which overrides its feed',
  access: ['operator'],
  body: ScorerCommand,
  reply: NewEvents,
});
