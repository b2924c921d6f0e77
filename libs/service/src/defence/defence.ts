import type { Refusal } from '@frontrow/contracts';
import { blockedFor, coolingOff, SOLUTION_HEADER, type BlockReason } from '@frontrow/contracts/user';
import { Keyring } from '@frontrow/secrets';
import { Injectable } from '@nestjs/common';
import type { Feature } from '../app-definition';
import { Policy } from '../policy';
import { Challenges, spentChallengeTable } from './challenges';
import type { InForce } from './restriction-copy';
import { rules, type GuardedAction, type Rule } from './rules';
import { visitorOf, type Origin } from './visitor';
import { VisitorLimits } from './visitor-limits';

interface Attempt {
  accountId?: string;
  saleId?: string;
  phone?: string;
}

/** Stands before the actions that scripts want. A fan who is not challenged costs one trip to Redis at most. */
@Injectable()
export class Defence {
  constructor(
    private readonly challenges: Challenges,
    private readonly limits: VisitorLimits,
    private readonly keyring: Keyring,
    private readonly policy: Policy,
  ) {}

  async screen(action: GuardedAction, origin: Origin, attempt: Attempt): Promise<Refusal | undefined> {
    const { accountId, saleId, phone } = attempt;
    const rule: Rule = rules[action];
    const visitor = visitorOf(origin, accountId);
    const { restrictions, settings } = this.policy;
    const inForce = [
      ...restrictions.on('account', accountId),
      ...restrictions.on('device', visitor.device),
      ...restrictions.on('address', visitor.address),
      ...(phone ? this.keyring.hashes('phone', phone).flatMap((hash) => restrictions.on('phone', hash)) : []),
    ];
    const stopped = refuseRestricted(rule, inForce);
    if (stopped) return stopped;

    // A solved request is not counted again: it was counted when it was set its challenge.
    const purpose = `${action}:${accountId ?? ''}:${saleId ?? ''}`;
    const solution = rule.challenge !== 'never' && origin.headers[SOLUTION_HEADER];
    if (typeof solution === 'string' && (await this.challenges.spend(purpose, solution))) return undefined;

    const excesses = await this.limits.count(rule.limits, visitor, saleId);
    const refusal = excesses.find((excess) => excess.refusal)?.refusal;
    if (refusal || settings.challengeDifficulty === 0) return refusal;
    const atRisk = excesses.length > 0 || inForce.some(({ kind }) => kind === 'mark');
    const challenged = rule.challenge === 'always' || (rule.challenge === 'at-risk' && atRisk);
    return challenged ? this.challenges.demand(purpose) : undefined;
  }
}

/** Tells of the one that lasts longest, so that the time given is when the fan can really come back. */
function refuseRestricted({ stoppedByCoolingOff }: Rule, inForce: InForce[]): Refusal | undefined {
  const [longest] = inForce
    .filter(({ kind }) => kind === 'block' || (kind === 'cooling_off' && stoppedByCoolingOff))
    .sort((a, b) => b.untilMs - a.untilMs);
  if (!longest) return undefined;
  const refuse = longest.kind === 'block' ? blockedFor[longest.reason as BlockReason] : coolingOff;
  return refuse({ retryAfterSeconds: Math.ceil((longest.untilMs - Date.now()) / 1000) });
}

export const defence: Feature = { providers: [Challenges, Defence], migrations: [spentChallengeTable] };
