import type { Refusal } from '@frontrow/contracts';
import { badPhone, type Session, type SignInRequest } from '@frontrow/contracts/user';
import { Database } from '@frontrow/database';
import { readPhone } from '@frontrow/identity';
import { Injectable } from '@nestjs/common';
import { Sessions } from '../sessions/sessions';
import { Accounts } from './accounts';
import { SignInCodes } from './sign-in-codes';

@Injectable()
export class SignInFan {
  constructor(
    private readonly database: Database,
    private readonly codes: SignInCodes,
    private readonly accounts: Accounts,
    private readonly sessions: Sessions,
  ) {}

  async run({ phone: typed, code, language = 'zh' }: SignInRequest): Promise<Session | Refusal> {
    const read = readPhone(typed);
    if ('fault' in read) return badPhone({ detail: read.message });
    const { phone } = read;
    const expired = await this.codes.countTry(phone);
    if (expired) return expired;

    return this.database.transaction(async (tx) => {
      const wrong = await this.codes.spend(tx, phone, code);
      if (wrong) return wrong;
      const account = (await this.accounts.findByPhone(tx, phone)) ?? (await this.accounts.create(tx, phone, language));
      return this.sessions.open(tx, account.id);
    });
  }
}
