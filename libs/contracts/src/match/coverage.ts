import type { GameSummary, Pair, Statistics, TeamSlot } from '@frontrow/score';
import { Flag, Id, Int, Nested, Text } from '../fields';
import { routesOf } from '../route';
import { Words } from '../words';
import { CommentaryLine } from './remarks';
import { BY_SLOT, Scoreboard } from './scores';
import { ShowMatch, Slot } from './shows';

const route = routesOf('match');

export class ScoredMatch extends ShowMatch {
  @Id() tournamentId!: string;
  @Nested(Words) tournamentName!: Words;
  @Id({ nullable: true, doc: 'A published show that admits to it.' }) showId!: string | null;
  @Text({ nullable: true, doc: "That show's zone." }) timeZone!: string | null;
  @Nested(Scoreboard) board!: Scoreboard;
}

export class ScoredMatches {
  @Nested(ScoredMatch, { list: true }) items!: ScoredMatch[];
}

export const listScoredMatches = route({
  method: 'GET',
  path: '/api/matches',
  summary: 'List the matches in play and the 100 announced ones nearest to now, with their scores',
  access: 'anyone',
  reply: ScoredMatches,
});

export class GameResult implements GameSummary {
  @Int() game!: number;
  @Int({ list: BY_SLOT }) points!: Pair;
  @Int({ nullable: true, max: 1 }) winner!: TeamSlot | null;
  @Int() durationMs!: number;
}

export class MatchStatistics implements Statistics {
  @Nested(GameResult, { list: true }) games!: GameResult[];
  @Int({ list: BY_SLOT }) points!: Pair;
  @Int({ list: BY_SLOT }) longestRun!: Pair;
  @Int({ list: BY_SLOT }) biggestLead!: Pair;
  @Int() leadChanges!: number;
}

export class Coverage extends ScoredMatch {
  @Nested(MatchStatistics) statistics!: MatchStatistics;
  @Nested(CommentaryLine, { list: true, doc: 'The last 200 lines, newest first.' }) commentary!: CommentaryLine[];
  @Int({ list: BY_SLOT }) cheers!: Pair;
  @Flag() commentsEnabled!: boolean;
}

export const readCoverage = route({
  method: 'GET',
  path: '/api/matches/:matchId',
  summary: 'Read a match with its statistics, commentary and cheers, as of a second ago',
  access: 'anyone',
  reply: Coverage,
});

export class Standing {
  @Nested(Slot) team!: Slot;
  @Int() won!: number;
  @Int() drawn!: number;
  @Int() lost!: number;
  @Int() gamesWon!: number;
  @Int() gamesLost!: number;
  @Int() cheers!: number;
}

export class Standings {
  @Nested(Words) tournamentName!: Words;
  @Nested(Standing, { list: true, doc: 'By wins, then draws, then game difference.' }) items!: Standing[];
}

export const readStandings = route({
  method: 'GET',
  path: '/api/tournaments/:tournamentId/standings',
  summary: "Read a tournament's table, with each team's cheers",
  access: 'anyone',
  reply: Standings,
});
