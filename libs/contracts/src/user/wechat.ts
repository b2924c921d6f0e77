import { Text } from '../fields';
import { refusal } from '../refusal';
import { routesOf } from '../route';

const route = routesOf('user');

export const wechatNotBound = refusal('WECHAT_NOT_BOUND', 409, 'The account is not bound to WeChat.');

export class WechatIdentity {
  @Text() openid!: string;
}

export const readWechatIdentity = route({
  method: 'GET',
  path: '/internal/accounts/:accountId/wechat',
  summary: 'Read the openid that an account is bound to',
  access: 'service',
  reply: WechatIdentity,
});
