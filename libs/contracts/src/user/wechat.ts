import { OneOf, Text } from '../fields';
import { refusal } from '../refusal';
import { routesOf } from '../route';
import { languages, type Language } from '../words';
import { Account, Session } from './sign-in';

const route = routesOf('user');

export const wechatNotBound = refusal('WECHAT_NOT_BOUND', 409, 'The account is not bound to WeChat.');
export const wechatUnavailable = refusal('WECHAT_UNAVAILABLE', 424, 'WeChat sign-in cannot be used at present.');
export const wechatRefused = refusal('WECHAT_REFUSED', 400, 'This WeChat sign-in has expired or began elsewhere.');

/** The service account, as the apps that call it are configured. */
export class WechatAccountConfig {
  @Text({ min: 1 }) appId!: string;
  @Text({ min: 1 }) appSecret!: string;
  @Text({ pattern: /^https?:\/\// }) authorizeUrl!: string;
  @Text({ pattern: /^https?:\/\// }) apiUrl!: string;
  @Text({ optional: true, doc: 'For notices without a template. Only the sandbox accepts that.' })
  fallbackTemplateCode?: string;
}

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

export class WechatStart {
  @Text({ min: 16, max: 128, doc: 'A random secret that this browser keeps, and shows again when it comes back.' })
  verifier!: string;
}

export class WechatAuthorization {
  @Text({ doc: 'Leads back to /wechat/return with `code` and `state`.' }) url!: string;
}

export class WechatProof extends WechatStart {
  @Text({ min: 1, max: 200 }) code!: string;
  @Text({ min: 1, max: 128 }) state!: string;
  @OneOf(languages, { optional: true }) language?: Language;
  @Text({ optional: true, max: 60, doc: 'What the list of sessions calls this one.' }) label?: string;
}

export const startWechatSignIn = route({
  method: 'POST',
  path: '/api/wechat/authorizations',
  summary: "Get the address of WeChat's OAuth page",
  access: 'anyone',
  body: WechatStart,
  reply: WechatAuthorization,
});

export const signInWithWechat = route({
  method: 'POST',
  path: '/api/wechat/sessions',
  summary: 'Sign in with a WeChat OAuth code, creating the account if it is new',
  access: 'anyone',
  body: WechatProof,
  reply: Session,
});

export const bindWechat = route({
  method: 'POST',
  path: '/api/account/wechat',
  summary: 'Bind my account to WeChat with an OAuth code',
  access: 'fan',
  body: WechatProof,
  reply: Account,
});
