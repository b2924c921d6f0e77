import type { Language } from '@frontrow/contracts';
import { ReadCache } from '@frontrow/service';
import { Injectable } from '@nestjs/common';
import { request } from 'undici';
import { NotifyConfig } from '../config';
import { Templates } from '../kinds/templates';
import { linkOf, paramNames, paramValue, type StoredContent } from '../kinds/wording';
import type { SendResult } from '../sms/aliyun-sms';

const TIMEOUT_MS = 5000;
const MOST_PARAM_UNITS = 20;
const BUSY = -1;
const STALE_TOKEN_ERRORS = [40001, 40014, 42001];

interface Answer {
  errcode?: number;
  access_token?: string;
}

/** Sends the service account's template messages. */
@Injectable()
export class WechatSender {
  /** A stable token is the same for every instance, and has five minutes left at least. */
  private readonly tokens = new ReadCache(() => this.fetchToken(), { ttlMs: 240_000, max: 1 });

  constructor(
    private readonly config: NotifyConfig,
    private readonly templates: Templates,
  ) {}

  /** Returns nothing if the kind has no WeChat template. WeChat drops a repeat of `id` for ten minutes. */
  async send(id: string, openid: string, language: Language, content: StoredContent): Promise<SendResult | undefined> {
    const template = this.config.wechatAccount && (await this.templates.find('wechat', content.kind, language));
    if (!template) return undefined;
    const token = await this.tokens.get('');
    if (!token.access_token) {
      this.tokens.forgetAll();
      return { status: token.errcode === BUSY ? 'wait' : 'give-up', reason: `wechat.${token.errcode}` };
    }

    const data = paramNames(content.kind).map((name, index) => [
      template.keywords[index],
      { value: paramValue(content, name, template.language, MOST_PARAM_UNITS) },
    ]);
    const { errcode = 0 } = await this.post(`/cgi-bin/message/template/send?access_token=${token.access_token}`, {
      touser: openid,
      template_id: template.code,
      url: this.config.publicUrl + (linkOf(content) ?? '/inbox'),
      client_msg_id: id,
      data: Object.fromEntries(data),
    });
    if (errcode === 0) return { status: 'accepted', bizId: id };
    const isStale = STALE_TOKEN_ERRORS.includes(errcode);
    if (isStale) this.tokens.forgetAll();
    return { status: isStale || errcode === BUSY ? 'wait' : 'give-up', reason: `wechat.${errcode}` };
  }

  private fetchToken(): Promise<Answer> {
    const { appId: appid, appSecret: secret } = this.config.wechatAccount ?? {};
    return this.post('/cgi-bin/stable_token', { grant_type: 'client_credential', appid, secret });
  }

  private post(path: string, payload: object): Promise<Answer> {
    return request(`${this.config.wechatAccount?.apiUrl}${path}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(payload),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    })
      .then(({ body }) => body.json() as Promise<Answer>)
      .catch(() => ({ errcode: BUSY }));
  }
}
