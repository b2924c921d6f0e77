import { Refusal } from '@frontrow/contracts';
import { textSignInCode } from '@frontrow/contracts/notify';
import { badPhone, type CodeRequest, type CodeSent } from '@frontrow/contracts/user';
import { Database } from '@frontrow/database';
import { readPhone } from '@frontrow/identity';
import { Defence, HOUR_MS, Peers, Policy, RateLimits, readAddress, type Origin } from '@frontrow/service';
import { Injectable } from '@nestjs/common';
import { Allowances } from '../allowances/allowances';
import { SignInCodes } from './sign-in-codes';

/** Longer than `notify` waits for the provider. */
const TEXT_DEADLINE_MS = 15_000;

@Injectable()
export class SendSignInCode {
  constructor(
    private readonly database: Database,
    private readonly allowances: Allowances,
    private readonly codes: SignInCodes,
    private readonly defence: Defence,
    private readonly limits: RateLimits,
    private readonly policy: Policy,
    private readonly peers: Peers,
  ) {}

  async run({ phone: typed, language = 'zh' }: CodeRequest, origin: Origin): Promise<CodeSent | Refusal> {
    const read = readPhone(typed);
    if ('fault' in read) return badPhone({ detail: read.message });
    const { phone } = read;
    const stopped = await this.defence.screen('sign-in-code', origin, { phone });
    if (stopped) return stopped;
    const { signInCodeGapMs, signInCodesPerHour, signInCodesPerDay, signInCodesPerAddress } = this.policy.settings;
    const address = readAddress(origin.ip) ?? origin.ip;
    const crowded = await this.limits.refuseOver(signInCodesPerAddress, 'sign-in-code', address, HOUR_MS);
    if (crowded) return crowded;

    // Aliyun has the same three limits. Past one of them, a new code would replace the last and never arrive.
    const daily = { key: `codes:${phone}`, most: signInCodesPerDay, windowMs: 24 * HOUR_MS };
    const hourly = { key: `hourly-codes:${phone}`, most: signInCodesPerHour, windowMs: HOUR_MS };
    const gap = { key: `code-gap:${phone}`, most: 1, windowMs: signInCodeGapMs };
    const code = await this.database.transaction(
      async (tx) =>
        (await this.allowances.take(tx, daily)) ??
        (await this.allowances.take(tx, hourly)) ??
        (await this.allowances.take(tx, gap)) ??
        this.codes.issue(tx, phone),
    );
    if (code instanceof Refusal) return code;

    // A code that could not be sent still counts: each one allows more guesses.
    const refused = await this.peers.call(textSignInCode, {
      body: { phone, code, language },
      deadlineMs: TEXT_DEADLINE_MS,
    });
    return refused ?? { resendAfterSeconds: Math.ceil(signInCodeGapMs / 1000) };
  }
}
