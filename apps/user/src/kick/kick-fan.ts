import { notFound, Refusal } from '@frontrow/contracts';
import { badPhone, type FoundAccount } from '@frontrow/contracts/user';
import { Database } from '@frontrow/database';
import { maskPhone, readPhone } from '@frontrow/identity';
import { Injectable } from '@nestjs/common';
import { Accounts } from '../accounts/accounts';
import { Sessions } from '../sessions/sessions';

@Injectable()
export class KickFan {
  constructor(
    private readonly database: Database,
    private readonly accounts: Accounts,
    private readonly sessions: Sessions,
  ) {}

  async find(typed: string): Promise<FoundAccount | Refusal> {
    const read = readPhone(typed);
    if ('fault' in read) return badPhone({ detail: read.message });
    const account = await this.accounts.findByPhone(this.database, read.phone);
    if (!account) return notFound();
    const { id, language } = account;
    return {
      id,
      language,
      maskedPhone: maskPhone(read.phone),
      wechatBound: account.sealedOpenid !== null,
      sessions: await this.sessions.count(id),
    };
  }

  async run(accountId: string): Promise<Refusal | undefined> {
    // Sessions of staff are in the same table, and are not support's to end.
    const account = await this.accounts.read(accountId);
    if (account instanceof Refusal) return account;
    await this.database.transaction((tx) => this.sessions.endAll(tx, accountId));
    return undefined;
  }
}
