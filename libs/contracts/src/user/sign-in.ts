import { Flag, Id, Instant, Int, OneOf, Text } from '../fields';
import { pageOf } from '../page';
import { refusal } from '../refusal';
import { routesOf } from '../route';
import { languages, type Language } from '../words';

const route = routesOf('user');

export const badPhone = refusal('BAD_PHONE', 400, 'This is not a mobile number.');
export const wrongCode = refusal('WRONG_CODE', 400, 'The code is wrong.');
export const codeExpired = refusal(
  'CODE_EXPIRED',
  400,
  'The code has expired or been tried too often. Ask for a new one.',
);
export const phoneTaken = refusal('PHONE_TAKEN', 409, 'This number has its own account. The same code signs in to it.');
export const phoneAlreadySet = refusal('PHONE_ALREADY_SET', 409, 'The account already has a phone number.');

export class CodeRequest {
  @Text({ min: 1, max: 30 }) phone!: string;
  @OneOf(languages, { optional: true }) language?: Language;
}

export class CodeSent {
  @Int() resendAfterSeconds!: number;
}

export class SignInRequest extends CodeRequest {
  @Text({ min: 1, max: 12 }) code!: string;
  @Text({ optional: true, max: 60, doc: 'What the list of sessions calls this one, such as iPhone.' }) label?: string;
}

export class Session {
  @Text() accessToken!: string;
  @Instant() accessExpiresAt!: string;
  @Text() refreshToken!: string;
}

export class RefreshRequest {
  @Text({ min: 1, max: 200 }) refreshToken!: string;
}

export class AccountPreferences {
  @OneOf(languages) language!: Language;
}

export class Account extends AccountPreferences {
  @Id() id!: string;
  @Text({ nullable: true }) maskedPhone!: string | null;
  @Flag() wechatBound!: boolean;
}

export const sendSignInCode = route({
  method: 'POST',
  path: '/api/sign-in/codes',
  summary: 'Send a sign-in code by SMS',
  access: 'anyone',
  body: CodeRequest,
  reply: CodeSent,
});

export const signIn = route({
  method: 'POST',
  path: '/api/sessions',
  summary: 'Sign in with a code, creating the account if it is new',
  access: 'anyone',
  body: SignInRequest,
  reply: Session,
});

export const refreshSession = route({
  method: 'POST',
  path: '/api/sessions/refresh',
  summary: 'Get a new access token, as a fan or as staff',
  access: 'anyone',
  body: RefreshRequest,
  reply: Session,
});

export const signOut = route({
  method: 'POST',
  path: '/api/sessions/sign-out',
  summary: 'End a session, as a fan or as staff',
  access: 'anyone',
  body: RefreshRequest,
});

export class FanSession {
  @Id() id!: string;
  @Text({ nullable: true }) label!: string | null;
  @Instant({ doc: 'When it last took an access token.' }) usedAt!: string;
  @Flag({ doc: 'Whether this is the session that asks.' }) current!: boolean;
}

export const listSessions = route({
  method: 'GET',
  path: '/api/account/sessions',
  summary: 'List where I am signed in, the most recently used first',
  access: 'fan',
  reply: pageOf(FanSession),
});

export const endSession = route({
  method: 'DELETE',
  path: '/api/account/sessions/:sessionId',
  summary: 'Sign one of my sessions out',
  access: 'fan',
});

export const readAccount = route({
  method: 'GET',
  path: '/api/account',
  summary: 'Read my account',
  access: 'fan',
  reply: Account,
});

export const changeAccount = route({
  method: 'PUT',
  path: '/api/account',
  summary: 'Change my preferences',
  access: 'fan',
  body: AccountPreferences,
  reply: Account,
});

export const addPhone = route({
  method: 'POST',
  path: '/api/account/phone',
  summary: 'Add a phone number, proved by a sign-in code, to an account that began in WeChat',
  access: 'fan',
  body: SignInRequest,
  reply: Account,
});
