import { notFound, type Refusal } from '@frontrow/contracts';
import { totpAlreadyOn, wrongPassword, type PasswordChange, type TotpSecret } from '@frontrow/contracts/user';
import { Database, type Transaction } from '@frontrow/database';
import type { StaffCaller } from '@frontrow/service';
import { Injectable } from '@nestjs/common';
import { Allowances } from '../allowances/allowances';
import { Sessions } from '../sessions/sessions';
import { Authenticators } from './authenticators';
import { hashPassword, isPassword } from './passwords';
import { passwordTries } from './sign-in-staff';
import { StaffRow } from './staff.entity';

const lock = { mode: 'pessimistic_write' } as const;

/** A member's own password and authenticator. */
@Injectable()
export class OwnCredentials {
  constructor(
    private readonly database: Database,
    private readonly authenticators: Authenticators,
    private readonly allowances: Allowances,
    private readonly sessions: Sessions,
  ) {}

  changePassword(
    { id, sessionId }: StaffCaller,
    { password, newPassword }: PasswordChange,
  ): Promise<Refusal | undefined> {
    return this.withPassword(id, password, async (tx) => {
      await tx.manager.update(StaffRow, { id }, { passwordHash: await hashPassword(newPassword) });
      await this.sessions.endAll(tx, id, sessionId);
      return undefined;
    });
  }

  beginTotp(id: string, password: string): Promise<TotpSecret | Refusal> {
    return this.withPassword(id, password, async (tx, member) =>
      member.totpEnabled ? totpAlreadyOn() : this.authenticators.offer(tx, member),
    );
  }

  confirmTotp({ id, sessionId }: StaffCaller, code: string): Promise<Refusal | undefined> {
    return this.database.transaction(async (tx) => {
      const member = await tx.manager.findOne(StaffRow, { where: { id }, lock });
      if (!member) return notFound();
      // Otherwise this would be a place to try codes without a lockout.
      if (member.totpEnabled) return totpAlreadyOn();
      const wrong = await this.authenticators.spendCode(tx, member, code);
      if (wrong) return wrong;
      await tx.manager.update(StaffRow, { id }, { totpEnabled: true });
      await this.sessions.endAll(tx, id, sessionId);
      return undefined;
    });
  }

  removeTotp(id: string, password: string): Promise<Refusal | undefined> {
    return this.withPassword(id, password, (tx, member) => this.authenticators.remove(tx, member));
  }

  /** Asks again because a console may be left open. Wrong answers count towards the lockout. */
  private async withPassword<T>(
    id: string,
    password: string,
    work: (tx: Transaction, member: StaffRow) => Promise<T>,
  ): Promise<T | Refusal> {
    const found = await this.database.manager.findOneBy(StaffRow, { id });
    if (!found) return notFound();
    const tries = passwordTries(found.username);
    const lockedOut = await this.database.transaction((tx) => this.allowances.take(tx, tries));
    if (lockedOut) return lockedOut;
    if (!(await isPassword(password, found.passwordHash))) return wrongPassword();
    await this.allowances.giveBack(tries);

    return this.database.transaction(async (tx) => {
      const member = await tx.manager.findOne(StaffRow, { where: { id, passwordHash: found.passwordHash }, lock });
      return member ? work(tx, member) : wrongPassword();
    });
  }
}
