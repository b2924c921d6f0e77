import { Refusal } from '@frontrow/contracts';
import type { Account, Session, WechatProof } from '@frontrow/contracts/user';
import { Database, orRaceLost, type Sql } from '@frontrow/database';
import { Keyring } from '@frontrow/secrets';
import type { Origin } from '@frontrow/service';
import { Injectable } from '@nestjs/common';
import { In, IsNull } from 'typeorm';
import { AccountRow } from '../accounts/account.entity';
import { Accounts } from '../accounts/accounts';
import { ScreenedSignUp } from '../risk/screened-sign-up';
import { Sessions } from '../sessions/sessions';
import { WechatOauth } from './wechat-oauth';

@Injectable()
export class WechatAccounts {
  constructor(
    private readonly database: Database,
    private readonly keyring: Keyring,
    private readonly oauth: WechatOauth,
    private readonly accounts: Accounts,
    private readonly signUp: ScreenedSignUp,
    private readonly sessions: Sessions,
  ) {}

  async signIn(proof: WechatProof, origin: Origin): Promise<Session | Refusal> {
    const identity = await this.oauth.identify(proof);
    if (identity instanceof Refusal) return identity;
    const { openid } = identity;
    return this.database.transaction(async (tx) => {
      const account =
        (await this.find(tx, openid)) ??
        (await this.signUp.run(tx, this.columns(openid), proof.language ?? 'zh', origin));
      if (account instanceof Refusal) return account;
      return this.sessions.open(tx, account.id, undefined, proof.label);
    });
  }

  /** Never takes a way of signing in from an account: it may be the only way to that account's tickets. */
  async bind(id: string, proof: WechatProof): Promise<Account | Refusal> {
    const identity = await this.oauth.identify(proof);
    if (identity instanceof Refusal) return identity;
    const { openidHash, sealedOpenid } = this.columns(identity.openid);
    await this.database.transaction(async (tx) => {
      await tx.manager.update(AccountRow, { id }, { sealedOpenid });
      if (await this.find(tx, identity.openid)) return;
      await orRaceLost(tx.manager.update(AccountRow, { id, openidHash: IsNull() }, { openidHash }));
    });
    return this.accounts.read(id);
  }

  private find(sql: Sql, openid: string): Promise<AccountRow | null> {
    return sql.manager.findOneBy(AccountRow, { openidHash: In(this.keyring.hashes('openid', openid)) });
  }

  private columns(openid: string): Partial<AccountRow> {
    return { openidHash: this.keyring.hash('openid', openid), sealedOpenid: this.keyring.seal(openid) };
  }
}
