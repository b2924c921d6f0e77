import type { Refusal } from '@frontrow/contracts';
import { wechatRefused, wechatUnavailable } from '@frontrow/contracts/user';
import type { WechatAuthorization, WechatIdentity, WechatProof } from '@frontrow/contracts/user';
import { Keyring } from '@frontrow/secrets';
import { Log } from '@frontrow/service';
import { Injectable } from '@nestjs/common';
import { request } from 'undici';
import { UserConfig } from '../config';

const STATE_TTL_MS = 10 * 60_000;
const TIMEOUT_MS = 5000;
/** The code is invalid, expired or used. Any other error is about the service account. */
const BAD_CODE_ERRORS = [40029, 42003, 40163];

interface Answer {
  openid?: string;
  errcode?: number;
}

@Injectable()
export class WechatOauth {
  constructor(
    private readonly config: UserConfig,
    private readonly keyring: Keyring,
    private readonly log: Log,
  ) {}

  start(verifier: string): WechatAuthorization | Refusal {
    const { wechatAccount, publicUrl } = this.config;
    if (!wechatAccount) return wechatUnavailable();
    // WeChat matches this address as text, so the order of the parameters matters.
    const query = new URLSearchParams({
      appid: wechatAccount.appId,
      redirect_uri: `${publicUrl}/wechat/return`,
      response_type: 'code',
      scope: 'snsapi_base',
      state: this.stateFor(verifier, Date.now() + STATE_TTL_MS),
    });
    return { url: `${wechatAccount.authorizeUrl}?${query}#wechat_redirect` };
  }

  async identify({ code, state, verifier }: WechatProof): Promise<WechatIdentity | Refusal> {
    const { wechatAccount } = this.config;
    if (!wechatAccount) return wechatUnavailable();
    const expiresAtMs = parseInt(state);
    if (expiresAtMs < Date.now() || state !== this.stateFor(verifier, expiresAtMs)) return wechatRefused();

    const { apiUrl, appId: appid, appSecret: secret } = wechatAccount;
    const { openid, errcode = 0 } = await request(`${apiUrl}/sns/oauth2/access_token`, {
      query: { appid, secret, code, grant_type: 'authorization_code' },
      signal: AbortSignal.timeout(TIMEOUT_MS),
    })
      .then(({ body }) => body.json() as Promise<Answer>)
      .catch((): Answer => ({}));
    if (openid) return { openid };
    if (BAD_CODE_ERRORS.includes(errcode)) return wechatRefused();
    this.log.warn('WeChat did not identify a fan', { errcode });
    return wechatUnavailable();
  }

  /** Ties the way back to the browser that set out, so that a forwarded link signs nobody in. */
  private stateFor(verifier: string, expiresAtMs: number): string {
    return `${expiresAtMs}x${this.keyring.hash('wechat-state', `${expiresAtMs}\n${verifier}`)}`;
  }
}
