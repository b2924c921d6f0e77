import type { Refusal } from '@frontrow/contracts';
import {
  bindWechat,
  readWechatIdentity,
  signInWithWechat,
  startWechatSignIn,
  wechatNotBound,
} from '@frontrow/contracts/user';
import type { Account, Session, WechatAuthorization, WechatIdentity } from '@frontrow/contracts/user';
import { Serve, type Call } from '@frontrow/service';
import { Controller } from '@nestjs/common';
import { Accounts } from '../accounts/accounts';
import { WechatAccounts } from './wechat-accounts';
import { WechatOauth } from './wechat-oauth';

@Controller()
export class WechatController {
  constructor(
    private readonly oauth: WechatOauth,
    private readonly wechatAccounts: WechatAccounts,
    private readonly accounts: Accounts,
  ) {}

  @Serve(startWechatSignIn)
  start({ body }: Call<typeof startWechatSignIn>): WechatAuthorization | Refusal {
    return this.oauth.start(body.verifier);
  }

  @Serve(signInWithWechat)
  signIn(call: Call<typeof signInWithWechat>): Promise<Session | Refusal> {
    return this.wechatAccounts.signIn(call.body, call);
  }

  @Serve(bindWechat)
  bind({ caller, body }: Call<typeof bindWechat>): Promise<Account | Refusal> {
    return this.wechatAccounts.bind(caller.id, body);
  }

  @Serve(readWechatIdentity)
  async identity({ params }: Call<typeof readWechatIdentity>): Promise<WechatIdentity | Refusal> {
    const [contact] = await this.accounts.contacts([params.accountId]);
    return contact?.openid ? { openid: contact.openid } : wechatNotBound();
  }
}
