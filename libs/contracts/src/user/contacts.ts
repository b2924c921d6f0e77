import { Id, OneOf, Text } from '../fields';
import { routesOf } from '../route';
import { languages, type Language } from '../words';

const route = routesOf('user');

export class Contact {
  @Id() accountId!: string;
  @Text({ nullable: true }) phone!: string | null;
  @OneOf(languages) language!: Language;
}

export const readContact = route({
  method: 'GET',
  path: '/internal/accounts/:accountId/contact',
  summary: "Read an account's phone number in the clear, and its language",
  access: 'service',
  reply: Contact,
});
