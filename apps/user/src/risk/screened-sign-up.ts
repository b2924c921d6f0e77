import type { Language, Refusal } from '@frontrow/contracts';
import type { Transaction } from '@frontrow/database';
import { Defence, type Origin } from '@frontrow/service';
import { Injectable } from '@nestjs/common';
import type { AccountRow } from '../accounts/account.entity';
import { Accounts } from '../accounts/accounts';

@Injectable()
export class ScreenedSignUp {
  constructor(
    private readonly accounts: Accounts,
    private readonly defence: Defence,
  ) {}

  /** The account comes first, so that there is something to mark. Returning the refusal from `tx` undoes it. */
  async run(
    tx: Transaction,
    identity: Partial<AccountRow>,
    language: Language,
    origin: Origin,
  ): Promise<{ id: string } | Refusal> {
    const account = await this.accounts.create(tx, identity, language);
    return (await this.defence.screen('sign-up', origin, { accountId: account.id })) ?? account;
  }
}
