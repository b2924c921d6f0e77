import { event } from '../event';
import { Flag, Id, Instant, Int, Nested, OneOf, Text } from '../fields';
import { pageOf, PageQuery } from '../page';
import { refusal } from '../refusal';
import { routesOf } from '../route';

const route = routesOf('user');

/** A mark brings a challenge, a cooling-off stops queueing and holding, and a block stops all buying. */
const restrictionKinds = ['mark', 'cooling_off', 'block'] as const;
const subjectKinds = ['account', 'device', 'address', 'phone'] as const;
const blockReasons = ['automation', 'resale', 'abuse'] as const;
const markReasons = ['many_holds', 'many_sign_ups', 'many_sales', 'made_up_ids', 'unverified_attendee'] as const;

export type RestrictionKind = (typeof restrictionKinds)[number];
export type SubjectKind = (typeof subjectKinds)[number];
export type BlockReason = (typeof blockReasons)[number];
export type MarkReason = (typeof markReasons)[number];

export const badSubject = refusal('BAD_SUBJECT', 400, 'This is no account, device, public address or mobile number.');

export class Subject {
  @OneOf(subjectKinds) subjectKind!: SubjectKind;
  @Text({ min: 1, max: 64 }) subject!: string;
}

export class RestrictionTerms extends Subject {
  @Id() id!: string;
  @OneOf(restrictionKinds) kind!: RestrictionKind;
  @OneOf([...markReasons, 'unpaid_holds', ...blockReasons]) reason!: MarkReason | 'unpaid_holds' | BlockReason;
  @Instant() until!: string;
  @Flag() lifted!: boolean;
}

export class RestrictionChange extends RestrictionTerms {
  @Int() version!: number;
}

export class RestrictionChanges {
  @Nested(RestrictionChange, { list: true }) items!: RestrictionChange[];
  @Int({ doc: 'Ask for what comes after this next time.' }) version!: number;
  @Flag() more!: boolean;
}

export class Restriction extends RestrictionTerms {
  @Text({ nullable: true, doc: 'Of the account, or the blocked number.' }) maskedPhone!: string | null;
  @Text({ nullable: true, doc: 'The device that was in use at the time.' }) device!: string | null;
  @Text({ nullable: true, doc: 'The address that was in use at the time.' }) address!: string | null;
  @Text() note!: string;
  @Instant() createdAt!: string;
}

export class RestrictionSearch extends PageQuery {
  @OneOf(restrictionKinds, { optional: true }) kind?: RestrictionKind;
  @Text({ optional: true, max: 64, doc: 'A phone number, an address, or the id of an account or device.' })
  text?: string;
}

export const searchRestrictions = route({
  method: 'POST',
  path: '/api/admin/restriction-searches',
  summary: 'List risk marks, coolings-off and blocks, newest first. It is a POST to keep numbers out of the address',
  access: ['operator', 'support'],
  audit: 'none',
  body: RestrictionSearch,
  reply: pageOf(Restriction),
});

export class NewBlock extends Subject {
  @OneOf(blockReasons, { doc: 'The fan is told this.' }) reason!: BlockReason;
  @Int({ min: 1, max: 3650 }) days!: number;
  @Text({ optional: true, max: 200, doc: 'For staff only.' }) note?: string;
}

export const addBlock = route({
  method: 'POST',
  path: '/api/admin/restrictions',
  summary: 'Block an account (by id or phone number), a device, an address or a phone number',
  access: ['operator'],
  idempotent: true,
  body: NewBlock,
  reply: Restriction,
});

export const liftRestriction = route({
  method: 'POST',
  path: '/api/admin/restrictions/:restrictionId/lift',
  summary: 'Undo a risk mark, a cooling-off or a block',
  access: ['operator'],
});

export class Mark extends Subject {
  @OneOf(markReasons) reason!: MarkReason;
  @Text({ optional: true, max: 64 }) device?: string;
  @Text({ optional: true, max: 64 }) address?: string;
}

export const MOST_MARKS = 500;

export class Marks {
  @Nested(Mark, { list: { min: 1, max: MOST_MARKS } }) marks!: Mark[];
}

export const reportMarks = route({
  method: 'POST',
  path: '/internal/risk-marks',
  summary: 'Record who has passed a limit',
  access: 'service',
  body: Marks,
});

export class UnpaidHolds {
  @Id({ list: true, doc: 'An account is listed once for each of its holds.' }) accountIds!: string[];
}

export const holdsLeftUnpaid = event('ticket', 'ticket.holds-left-unpaid', UnpaidHolds);
