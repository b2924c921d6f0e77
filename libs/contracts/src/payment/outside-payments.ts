import { Day, Id, Instant, Int, Nested, OneOf, Text } from '../fields';
import { pageOf, PageQuery } from '../page';
import { refusal } from '../refusal';
import { routesOf } from '../route';
import { Words } from '../words';

const route = routesOf('payment');

export const alreadyDecided = refusal('ALREADY_DECIDED', 409, 'Somebody has already decided this.');
export const ownPayment = refusal('OWN_PAYMENT', 409, 'Somebody else must approve a payment that you recorded.');
export const transferRecorded = refusal('TRANSFER_RECORDED', 409, 'That transfer is already on record for this show.');

export const outsidePaymentStatuses = ['pending', 'approved', 'rejected', 'reversed'] as const;
export const outsidePaymentActions = ['approve', 'reject', 'reverse'] as const;

export class NewOutsidePayment {
  @Id() showId!: string;
  @Text({ max: 100, pattern: /\S/ }) payer!: string;
  @Text({ max: 64, pattern: /\S/, doc: "The bank's number for the transfer." }) reference!: string;
  @Int({ min: 1, max: 100_000_000_000 }) amountFen!: number;
  @Day() receivedOn!: string;
}

export class OutsidePayment extends NewOutsidePayment {
  @Id() id!: string;
  @OneOf(outsidePaymentStatuses) status!: (typeof outsidePaymentStatuses)[number];
  @Nested(Words, { nullable: true }) showTitle!: Words | null;
  @Text({ doc: 'A username.' }) recordedBy!: string;
  @Text({ nullable: true }) decidedBy!: string | null;
  @Instant({ nullable: true }) decidedAt!: string | null;
  @Text({ nullable: true }) note!: string | null;
}

export const recordOutsidePayment = route({
  method: 'POST',
  path: '/api/admin/outside-payments',
  summary: 'Record money that came by bank transfer, for finance to approve',
  access: ['operator', 'finance'],
  idempotent: true,
  body: NewOutsidePayment,
  reply: OutsidePayment,
});

export const listOutsidePayments = route({
  method: 'GET',
  path: '/api/admin/outside-payments',
  summary: 'List outside payments, newest first',
  access: ['operator', 'finance'],
  query: PageQuery,
  reply: pageOf(OutsidePayment),
});

export class OutsidePaymentDecision {
  @OneOf(outsidePaymentActions) action!: (typeof outsidePaymentActions)[number];
  @Text({ max: 500 }) note!: string;
}

export const decideOutsidePayment = route({
  method: 'PUT',
  path: '/api/admin/outside-payments/:outsidePaymentId/decision',
  summary: 'Approve or reject an outside payment, or reverse an approved one',
  access: ['finance'],
  body: OutsidePaymentDecision,
  reply: OutsidePayment,
});
