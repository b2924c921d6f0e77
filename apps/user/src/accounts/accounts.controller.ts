import type { Refusal } from '@frontrow/contracts';
import { addPhone, changeAccount, readAccount, readContacts, sendSignInCode, signIn } from '@frontrow/contracts/user';
import { findPhoneOwner, type PhoneOwner } from '@frontrow/contracts/user';
import type { Account, CodeSent, ContactList, Session } from '@frontrow/contracts/user';
import { Serve, type Call } from '@frontrow/service';
import { Controller } from '@nestjs/common';
import { Accounts } from './accounts';
import { AddPhone } from './add-phone';
import { SendSignInCode } from './send-sign-in-code';
import { SignInFan } from './sign-in-fan';

@Controller()
export class AccountsController {
  constructor(
    private readonly accounts: Accounts,
    private readonly addPhone: AddPhone,
    private readonly sendSignInCode: SendSignInCode,
    private readonly signInFan: SignInFan,
  ) {}

  @Serve(sendSignInCode)
  sendCode(call: Call<typeof sendSignInCode>): Promise<CodeSent | Refusal> {
    return this.sendSignInCode.run(call.body, call);
  }

  @Serve(signIn)
  signIn(call: Call<typeof signIn>): Promise<Session | Refusal> {
    return this.signInFan.run(call.body, call);
  }

  @Serve(readAccount)
  read({ caller }: Call<typeof readAccount>): Promise<Account | Refusal> {
    return this.accounts.read(caller.id);
  }

  @Serve(changeAccount)
  change({ caller, body }: Call<typeof changeAccount>): Promise<Account | Refusal> {
    return this.accounts.change(caller.id, body);
  }

  @Serve(addPhone)
  async add({ caller, body }: Call<typeof addPhone>): Promise<Account | Refusal> {
    return (await this.addPhone.run(caller.id, body)) ?? this.accounts.read(caller.id);
  }

  @Serve(findPhoneOwner)
  async owner({ body }: Call<typeof findPhoneOwner>): Promise<PhoneOwner> {
    return { accountId: await this.accounts.ownerOf(body.phone) };
  }

  @Serve(readContacts)
  async contacts({ body }: Call<typeof readContacts>): Promise<ContactList> {
    return { items: await this.accounts.contacts(body.accountIds) };
  }
}
