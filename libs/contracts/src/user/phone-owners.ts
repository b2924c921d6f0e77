import { Id } from '../fields';
import { routesOf } from '../route';
import { AccountSearch } from './kick';

const route = routesOf('user');

export class PhoneOwner {
  @Id({ nullable: true }) accountId!: string | null;
}

export const findPhoneOwner = route({
  method: 'POST',
  path: '/internal/phone-owners',
  summary: 'Find the account that has a phone number',
  access: 'service',
  body: AccountSearch,
  reply: PhoneOwner,
});
