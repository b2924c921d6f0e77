import { OneOf, Text } from '../fields';
import { refusal } from '../refusal';
import { routesOf } from '../route';
import { languages, type Language } from '../words';

const route = routesOf('notify');

// Not 5xx: trying again will not help, and the caller should pass the cause on.
export const smsUnavailable = refusal('SMS_UNAVAILABLE', 424, 'Text messages cannot be sent at present.');

export class CodeToText {
  @Text({ pattern: /^\d{11}$/ }) phone!: string;
  @Text({ pattern: /^\d{6}$/ }) code!: string;
  @OneOf(languages) language!: Language;
}

export const textSignInCode = route({
  method: 'POST',
  path: '/internal/sign-in-codes',
  summary: 'Send a sign-in code at once, storing neither it nor the number',
  access: 'service',
  body: CodeToText,
});
