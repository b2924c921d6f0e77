import { Flag, Id, Int, Nested, OneOf } from '../fields';
import { refusal } from '../refusal';
import { routesOf } from '../route';

const route = routesOf('user');

export const MOST_FOLLOWS = 500;
export const tooManyFollows = refusal('TOO_MANY_FOLLOWS', 409, `An account may follow ${MOST_FOLLOWS} things.`);

export const matchAlerts = ['matchStarted', 'gameWon'] as const;
export type MatchAlert = (typeof matchAlerts)[number];

export class MatchAlerts implements Record<MatchAlert, boolean> {
  @Flag({ doc: 'When a followed match, or one of a followed team, begins. On by default.' }) matchStarted!: boolean;
  @Flag({ doc: 'When a followed team wins a game. Off by default.' }) gameWon!: boolean;
}

export class Follows {
  @Id({ list: true, doc: 'Matches and teams.' }) subjectIds!: string[];
  @Nested(MatchAlerts) alerts!: MatchAlerts;
}

export class Wanted {
  @Flag() wanted!: boolean;
}

export const readFollows = route({
  method: 'GET',
  path: '/api/account/follows',
  summary: 'Read what I follow, and my alert switches',
  access: 'fan',
  reply: Follows,
});

export const changeFollow = route({
  method: 'PUT',
  path: '/api/account/follows/:subjectId',
  summary: 'Follow a match or a team, or stop',
  access: 'fan',
  body: Wanted,
  reply: Follows,
});

export const changeMatchAlert = route({
  method: 'PUT',
  path: '/api/account/alerts/:alert',
  summary: 'Switch `matchStarted` or `gameWon` alerts on or off',
  access: 'fan',
  body: Wanted,
  reply: Follows,
});

export class ReadingPosition {
  @Int({ max: 1_000_000_000, doc: 'The last event seen on any device, or 0.' }) seq!: number;
}

export const readReadingPosition = route({
  method: 'GET',
  path: '/api/account/reading-positions/:matchId',
  summary: 'Read how far I have followed a match',
  access: 'fan',
  reply: ReadingPosition,
});

export const saveReadingPosition = route({
  method: 'PUT',
  path: '/api/account/reading-positions/:matchId',
  summary: 'Say how far I have followed a match. It never moves back',
  access: 'fan',
  body: ReadingPosition,
});

export class FollowerQuery {
  @Id({ list: { min: 1, max: 3 } }) subjectIds!: string[];
  @OneOf(matchAlerts) alert!: MatchAlert;
  @Id({ optional: true }) after?: string;
}

export class Followers {
  @Id({ list: true }) accountIds!: string[];
  @Id({ nullable: true }) next!: string | null;
}

export const listFollowers = route({
  method: 'GET',
  path: '/internal/followers',
  summary: 'Page through those who follow any of some subjects and want an alert',
  access: 'service',
  query: FollowerQuery,
  reply: Followers,
});
