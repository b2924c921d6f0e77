import { Int, Nested, OneOf } from '../fields';
import { routesOf } from '../route';

const route = routesOf('user');

/** Lowest first. */
export const memberLevels = ['bronze', 'silver', 'gold'] as const;
export type MemberLevel = (typeof memberLevels)[number];

export function reachesLevel(level: MemberLevel | null, wanted: MemberLevel): boolean {
  return level !== null && memberLevels.indexOf(level) >= memberLevels.indexOf(wanted);
}

export class LevelStep {
  @OneOf(memberLevels) level!: MemberLevel;
  @Int({ doc: 'How many shows earn it.' }) shows!: number;
}

export class LevelGrant {
  @OneOf(memberLevels, { nullable: true, doc: 'The level that staff have given.' }) granted!: MemberLevel | null;
}

export class Membership extends LevelGrant {
  @OneOf(memberLevels, { nullable: true, doc: 'The higher of earned and granted.' }) level!: MemberLevel | null;
  @Int() showsAttended!: number;
  @Nested(LevelStep, { list: true, doc: 'Lowest first.' }) steps!: LevelStep[];
}

export const readOwnMembership = route({
  method: 'GET',
  path: '/api/account/membership',
  summary: 'Read my membership level, and what the levels need',
  access: 'fan',
  reply: Membership,
});

export const readMembership = route({
  method: 'GET',
  path: '/api/admin/accounts/:accountId/membership',
  summary: "Read a fan's membership",
  access: ['operator', 'support'],
  reply: Membership,
});

export const grantLevel = route({
  method: 'PUT',
  path: '/api/admin/accounts/:accountId/membership',
  summary: 'Give a fan a membership level, or take it back. An earned level stays',
  access: ['operator'],
  body: LevelGrant,
  reply: Membership,
});

export const lookUpMembership = route({
  method: 'GET',
  path: '/internal/accounts/:accountId/membership',
  summary: "Read a fan's membership",
  access: 'service',
  reply: Membership,
});
