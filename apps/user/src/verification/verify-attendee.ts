import type { Refusal } from '@frontrow/contracts';
import { personNotVerified, tooManyVerifications, verificationAway, type Person } from '@frontrow/contracts/user';
import { Database } from '@frontrow/database';
import { DAY_MS, Policy, RiskMarks, visitorOf, type Origin } from '@frontrow/service';
import { Injectable } from '@nestjs/common';
import { Allowances } from '../allowances/allowances';
import { AliyunVerification } from './aliyun-verification';
import { Verdicts } from './verdicts';

@Injectable()
export class VerifyAttendee {
  constructor(
    private readonly database: Database,
    private readonly allowances: Allowances,
    private readonly provider: AliyunVerification,
    private readonly verdicts: Verdicts,
    private readonly marks: RiskMarks,
    private readonly policy: Policy,
  ) {}

  async run(accountId: string, person: Person, origin: Origin): Promise<Refusal | undefined> {
    const { verifyAttendees, verificationsPerDay, acceptUnverifiedAttendees } = this.policy.settings;
    if (!verifyAttendees || !this.provider.isConnected || person.documentType !== 'resident_id') return undefined;

    // Remembered verdicts count too, or an account could test names against a number for nothing.
    const daily = { key: `verifications:${accountId}`, most: verificationsPerDay, windowMs: DAY_MS };
    const spent = await this.database.transaction((tx) =>
      this.allowances.take(tx, { ...daily, refusal: tooManyVerifications }),
    );
    if (spent) return spent;

    const matches = await this.verdicts.matches(person);
    if (matches !== undefined) return matches ? undefined : personNotVerified();
    if (!acceptUnverifiedAttendees) {
      await this.allowances.giveBack(daily);
      return verificationAway();
    }
    this.marks.add('account', visitorOf(origin, accountId), 'unverified_attendee');
    return undefined;
  }
}
