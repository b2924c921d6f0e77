import { Id, Nested, OneOf, Text } from '../fields';
import { routesOf } from '../route';
import { languages, type Language } from '../words';

const route = routesOf('user');

export class Contact {
  @Id() accountId!: string;
  @Text({ nullable: true }) phone!: string | null;
  @Text({ nullable: true }) openid!: string | null;
  @OneOf(languages) language!: Language;
}

export class ContactQuery {
  @Id({ list: { min: 1, max: 1000 } }) accountIds!: string[];
}

export class ContactList {
  @Nested(Contact, { list: true, doc: 'Unknown accounts are left out.' }) items!: Contact[];
}

export const readContacts = route({
  method: 'POST',
  path: '/internal/contacts',
  summary: 'Read how to reach many accounts',
  access: 'service',
  body: ContactQuery,
  reply: ContactList,
});
