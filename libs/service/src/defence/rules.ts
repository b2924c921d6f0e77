import { tooManyRequests, type RefusalKind } from '@frontrow/contracts';
import { tooManyMadeUpIds, tooManySales, tooManySignUps } from '@frontrow/contracts/user';
import type { MarkReason, Settings } from '@frontrow/contracts/user';
import type { Visitor } from './visitor';

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;

type NumberSetting = { [Name in keyof Settings]: Settings[Name] extends number ? Name : never }[keyof Settings];

export interface Limit {
  name: string;
  windowMs: number;
  /** Counts different sales rather than uses. */
  bySale?: true;
  /** Comes first in its list. Past it, the account is refused from memory for one window. */
  isBurst?: true;
  /** The mark for passing it. */
  reason?: MarkReason;
  refusal: RefusalKind;
  most: [per: keyof Visitor, setting: NumberSetting][];
}

/** It leaves no mark, because an impatient thumb passes it too. */
const holdBursts: Limit = {
  name: 'hold-burst',
  windowMs: 1000,
  isBurst: true,
  refusal: tooManyRequests,
  most: [['account', 'purchaseWritesPerSecond']],
};

const holds: Limit = {
  name: 'hold',
  windowMs: MINUTE,
  reason: 'many_holds',
  refusal: tooManyRequests,
  most: [
    ['device', 'holdsPerDevice'],
    ['lookalikes', 'holdsPerDevice'],
    ['address', 'holdsPerAddress'],
  ],
};

const sales: Limit = {
  name: 'sale',
  windowMs: 10 * MINUTE,
  bySale: true,
  reason: 'many_sales',
  refusal: tooManySales,
  most: [
    ['account', 'salesPerAccount'],
    ['device', 'salesPerAccount'],
  ],
};

const signUps: Limit = {
  name: 'sign-up',
  windowMs: HOUR,
  reason: 'many_sign_ups',
  refusal: tooManySignUps,
  most: [
    ['device', 'signUpsPerDevice'],
    ['lookalikes', 'signUpsPerDevice'],
    ['address', 'signUpsPerAddress'],
  ],
};

export const madeUpIds: Limit = {
  name: 'made-up-id',
  windowMs: MINUTE,
  reason: 'made_up_ids',
  refusal: tooManyMadeUpIds,
  most: [
    ['account', 'madeUpIdsPerAccount'],
    ['device', 'madeUpIdsPerAccount'],
    ['address', 'madeUpIdsPerAddress'],
  ],
};

export interface Rule {
  challenge: 'always' | 'at-risk' | 'never';
  limits: Limit[];
  stoppedByCoolingOff?: true;
}

/** What stands before each action. A block stops them all. */
export const rules = {
  'sign-in-code': { challenge: 'always', limits: [] },
  // Its SMS code had a challenge, and WeChat's code cannot be sent twice. A mark challenges the purchase instead.
  'sign-up': { challenge: 'never', limits: [signUps] },
  'add-attendee': { challenge: 'never', limits: [] },
  'join-queue': { challenge: 'always', limits: [sales], stoppedByCoolingOff: true },
  'join-waiting-list': { challenge: 'at-risk', limits: [], stoppedByCoolingOff: true },
  hold: { challenge: 'at-risk', limits: [holdBursts, holds, sales], stoppedByCoolingOff: true },
  order: { challenge: 'at-risk', limits: [] },
} satisfies Record<string, Rule>;

export type GuardedAction = keyof typeof rules;
