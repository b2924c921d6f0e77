import { Nested } from '../fields';
import { routesOf } from '../route';
import { OwnFapiao } from './fapiao';
import { Order } from './orders';

const route = routesOf('order');

export class AccountOrders {
  @Nested(Order, { list: true }) orders!: Order[];
  @Nested(OwnFapiao, { list: true }) fapiao!: OwnFapiao[];
}

export const readAccountOrders = route({
  method: 'GET',
  path: '/internal/accounts/:accountId/orders',
  summary: "Read all of an account's orders and fapiao",
  access: 'service',
  reply: AccountOrders,
});

export const checkMoneySettled = route({
  method: 'GET',
  path: '/internal/accounts/:accountId/money-settled',
  summary: 'Refuse with MONEY_IN_FLIGHT if a payment or a refund may still reach this account',
  access: 'service',
});
