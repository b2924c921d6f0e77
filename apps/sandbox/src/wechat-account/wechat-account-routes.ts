import { randomUUID } from 'node:crypto';
import type { FastifyInstance } from 'fastify';
import type { Fields } from '../formats';
import { WECHAT } from '../keys';
import { alert, html, sendPage } from '../page';
import type { World } from '../world';
import type { WechatMessage } from './service-account';

interface Call<Body = Fields> {
  Querystring: Fields;
  Body?: Body;
}

type TemplateMessage = Partial<{
  touser: string;
  template_id: string;
  url: string;
  client_msg_id: string;
  data: WechatMessage['data'];
}>;

const TROUBLES = {
  failed: { errcode: -1, errmsg: 'system error' },
  rateLimited: { errcode: 45009, errmsg: 'reach max api daily quota limit' },
};
const CONSENT = html`<form method="post">
  <section>
    <p>Frontrow 申请使用你的微信身份</p>
    <p>Frontrow asks to use your WeChat identity</p>
    <label
      ><small>昵称相同即为同一用户 · One nickname is one user</small><input name="nickname" value="fan" required
    /></label>
  </section>
  <button class="primary">允许 · Allow</button>
</form>`;

/** Errors come with HTTP 200 and an `errcode`, as they do from WeChat. */
export function wechatAccountRoutes(app: FastifyInstance, { keys, faults, serviceAccount }: World): void {
  const wrongCredentials = ({ appid, secret }: Fields): object | undefined => {
    if (appid !== WECHAT.appId) return { errcode: 40013, errmsg: 'invalid appid' };
    return secret === keys.wechatAppSecret ? undefined : { errcode: 40125, errmsg: 'invalid appsecret' };
  };
  const token = (kind: 'plain' | 'stable', request: Fields): object => {
    if (request.grant_type !== 'client_credential') return { errcode: 40002, errmsg: 'invalid grant_type' };
    const { value, expiresAtMs } = serviceAccount.issueToken(kind);
    return { access_token: value, expires_in: Math.round((expiresAtMs - Date.now()) / 1000) };
  };

  app.route<Call>({
    method: ['GET', 'POST'],
    url: '/connect/oauth2/authorize',
    handler({ query, body }, reply) {
      const { appid, response_type: type, scope = '', redirect_uri: back = '', state = '' } = query;
      if (
        appid !== WECHAT.appId ||
        type !== 'code' ||
        !/^snsapi_(base|userinfo)$/.test(scope) ||
        !/^https?:\/\//.test(back)
      ) {
        return sendPage(
          reply.code(400),
          'wechat',
          alert('授权参数错误 · Wrong appid, response_type, scope or redirect_uri'),
        );
      }
      if (!body?.nickname) return sendPage(reply, 'wechat', CONSENT);
      const url = new URL(back);
      url.searchParams.set('code', serviceAccount.authorize(body.nickname).code);
      url.searchParams.set('state', state);
      return reply.redirect(url.href, 303);
    },
  });

  app.get<Call>('/sns/oauth2/access_token', async ({ query }) => {
    const refusal = wrongCredentials(query);
    if (refusal) return refusal;
    const user = serviceAccount.redeem(query.code ?? '');
    if (user === 'invalid') return { errcode: 40029, errmsg: 'invalid code' };
    if (user === 'used') return { errcode: 40163, errmsg: 'code been used' };
    return {
      access_token: randomUUID(),
      expires_in: 7200,
      refresh_token: randomUUID(),
      openid: user.openid,
      scope: 'snsapi_base',
    };
  });

  app.get<Call>('/cgi-bin/token', async ({ query }) => wrongCredentials(query) ?? token('plain', query));
  app.post<Call>('/cgi-bin/stable_token', async ({ body = {} }) => wrongCredentials(body) ?? token('stable', body));

  app.post<Call<TemplateMessage>>('/cgi-bin/message/template/send', ({ query, body = {} }) => {
    const { touser: openid = '', template_id: templateId, url, data } = body;
    const send = (): object => {
      if (!serviceAccount.accepts(query.access_token)) return { errcode: 40001, errmsg: 'invalid credential' };
      if (!/^o[\w-]{27}$/.test(openid)) return { errcode: 40003, errmsg: 'invalid openid' };
      if (!templateId) return { errcode: 40037, errmsg: 'invalid template_id' };
      if (!data) return { errcode: 47003, errmsg: 'argument invalid' };
      serviceAccount.send({ openid, templateId, url, data, sentAtMs: Date.now() }, body.client_msg_id);
      return { errcode: 0, errmsg: 'ok', msgid: Date.now() };
    };
    return faults.disturb<object>('wechat.message', send, TROUBLES);
  });
}
