import { notFound, type Refusal } from '@frontrow/contracts';
import { lastAdministrator, type StaffChange, type StaffMember, type StaffReset } from '@frontrow/contracts/user';
import { Database } from '@frontrow/database';
import { Keyring } from '@frontrow/secrets';
import { Injectable } from '@nestjs/common';
import { Allowances } from '../allowances/allowances';
import { Sessions } from '../sessions/sessions';
import { Authenticators } from './authenticators';
import { hashPassword } from './passwords';
import { passwordTries } from './sign-in-staff';
import { StaffDirectory } from './staff-directory';
import { StaffRow } from './staff.entity';

const lock = { mode: 'pessimistic_write' } as const;

function administers({ roles, disabled }: StaffRow): boolean {
  return !disabled && roles.includes('administrator');
}

/** What an administrator does to a member of staff. */
@Injectable()
export class ManageStaff {
  constructor(
    private readonly database: Database,
    private readonly keyring: Keyring,
    private readonly directory: StaffDirectory,
    private readonly authenticators: Authenticators,
    private readonly allowances: Allowances,
    private readonly sessions: Sessions,
  ) {}

  change(id: string, { name, roles, disabled }: StaffChange): Promise<StaffMember | Refusal> {
    return this.database.transaction(async (tx) => {
      // Everyone is locked, so that two administrators cannot remove each other at once.
      const everyone = await tx.manager.find(StaffRow, { order: { id: 'ASC' }, lock });
      const before = everyone.find((member) => member.id === id);
      if (!before) return notFound();
      const changes = { sealedName: this.keyring.seal(name), roles: [...new Set(roles)], disabled };
      const after = { ...before, ...changes };
      const othersAdminister = everyone.some((member) => member !== before && administers(member));
      if (administers(before) && !administers(after) && !othersAdminister) return lastAdministrator();

      await tx.manager.update(StaffRow, { id }, changes);
      // Tokens carry their roles.
      if (disabled || after.roles.toSorted().join() !== before.roles.toSorted().join())
        await this.sessions.endAll(tx, id);
      return this.directory.toMember(after);
    });
  }

  async reset(id: string, { password, removeTotp }: StaffReset): Promise<Refusal | undefined> {
    const passwordHash = await hashPassword(password);
    return this.database.transaction(async (tx) => {
      const member = await tx.manager.findOne(StaffRow, { where: { id }, lock });
      if (!member) return notFound();
      await tx.manager.update(StaffRow, { id }, { passwordHash });
      if (removeTotp) await this.authenticators.remove(tx, member);
      await this.allowances.reset(tx, passwordTries(member.username));
      await this.sessions.endAll(tx, id);
      return undefined;
    });
  }
}
