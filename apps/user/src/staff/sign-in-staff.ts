import type { Refusal } from '@frontrow/contracts';
import { lockedOut, totpNeeded, wrongPassword, type Session, type StaffSignInRequest } from '@frontrow/contracts/user';
import { Database } from '@frontrow/database';
import { RateLimits } from '@frontrow/service';
import { Injectable } from '@nestjs/common';
import { Allowances, type Allowance } from '../allowances/allowances';
import { Sessions } from '../sessions/sessions';
import { Authenticators } from './authenticators';
import { isPassword } from './passwords';
import { StaffRow } from './staff.entity';

/** Each try costs a password hash. */
const TRIES_PER_ADDRESS_PER_MINUTE = 60;

/** Counted by username, known or not, so that a lockout does not tell which exist. */
export function passwordTries(username: string): Allowance {
  return { key: `password:${username}`, most: 5, windowMs: 15 * 60_000, refusal: lockedOut };
}

@Injectable()
export class SignInStaff {
  constructor(
    private readonly database: Database,
    private readonly allowances: Allowances,
    private readonly limits: RateLimits,
    private readonly authenticators: Authenticators,
    private readonly sessions: Sessions,
  ) {}

  async run({ username: typed, password, totpCode }: StaffSignInRequest, ip: string): Promise<Session | Refusal> {
    const username = typed.trim().toLowerCase();
    const tries = passwordTries(username);
    // The try is counted first and forgiven on success, so simultaneous guesses cannot outrun the lockout.
    const refused =
      (await this.limits.refuseOver(TRIES_PER_ADDRESS_PER_MINUTE, 'staff-sign-in', ip, 60_000)) ??
      (await this.database.transaction((tx) => this.allowances.take(tx, tries)));
    if (refused) return refused;

    const found = await this.database.manager.findOneBy(StaffRow, { username, disabled: false });
    if (!(await isPassword(password, found?.passwordHash)) || !found) return wrongPassword();
    if (found.totpEnabled && !totpCode) {
      await this.allowances.giveBack(tries);
      return totpNeeded();
    }

    return this.database.transaction(async (tx) => {
      // Read again under lock: the member may have been disabled or changed while the password was hashed.
      const where = { id: found.id, passwordHash: found.passwordHash, disabled: false };
      const member = await tx.manager.findOne(StaffRow, { where, lock: { mode: 'pessimistic_write' } });
      if (!member) return wrongPassword();
      const wrong = member.totpEnabled && (await this.authenticators.spendCode(tx, member, totpCode ?? ''));
      if (wrong) return wrong;
      await this.allowances.reset(tx, tries);
      await tx.manager.update(StaffRow, { id: member.id }, { signedInAt: new Date() });
      return this.sessions.open(tx, member.id, member.roles);
    });
  }
}
