import { Int, Text } from '../fields';
import { routesOf } from '../route';
import { Account } from './sign-in';

const route = routesOf('user');

export class AccountSearch {
  @Text({ min: 1, max: 40 }) phone!: string;
}

export class FoundAccount extends Account {
  @Int({ doc: 'How many devices are signed in.' }) sessions!: number;
}

export const findAccount = route({
  method: 'POST',
  path: '/api/admin/account-searches',
  summary: "Find a fan's account by phone number. It is a POST to keep the number out of the address",
  access: ['operator', 'support'],
  audit: 'none',
  body: AccountSearch,
  reply: FoundAccount,
});

export const kickFan = route({
  method: 'POST',
  path: '/api/admin/accounts/:accountId/kick',
  summary: 'Sign a fan out everywhere',
  access: ['operator', 'support'],
});
