import type { Refusal } from '@frontrow/contracts';
import type { Session, SignInRequest } from '@frontrow/contracts/user';
import { Injectable } from '@nestjs/common';
import { Sessions } from '../sessions/sessions';
import { Accounts } from './accounts';
import { SignInCodes } from './sign-in-codes';

@Injectable()
export class SignInFan {
  constructor(
    private readonly codes: SignInCodes,
    private readonly accounts: Accounts,
    private readonly sessions: Sessions,
  ) {}

  run(request: SignInRequest): Promise<Session | Refusal> {
    return this.codes.redeem(request, async (tx, phone) => {
      const account =
        (await this.accounts.findByPhone(tx, phone)) ??
        (await this.accounts.create(tx, this.accounts.phoneColumns(phone), request.language ?? 'zh'));
      return this.sessions.open(tx, account.id, undefined, request.label);
    });
  }
}
