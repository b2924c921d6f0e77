import { Refusal } from '@frontrow/contracts';
import type { Session, SignInRequest } from '@frontrow/contracts/user';
import type { Origin } from '@frontrow/service';
import { Injectable } from '@nestjs/common';
import { ScreenedSignUp } from '../risk/screened-sign-up';
import { Sessions } from '../sessions/sessions';
import { Accounts } from './accounts';
import { SignInCodes } from './sign-in-codes';

@Injectable()
export class SignInFan {
  constructor(
    private readonly codes: SignInCodes,
    private readonly accounts: Accounts,
    private readonly signUp: ScreenedSignUp,
    private readonly sessions: Sessions,
  ) {}

  run(request: SignInRequest, origin: Origin): Promise<Session | Refusal> {
    return this.codes.redeem(request, async (tx, phone) => {
      const account =
        (await this.accounts.findByPhone(tx, phone)) ??
        (await this.signUp.run(tx, this.accounts.phoneColumns(phone), request.language ?? 'zh', origin));
      if (account instanceof Refusal) return account;
      return this.sessions.open(tx, account.id, undefined, request.label);
    });
  }
}
