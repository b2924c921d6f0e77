/** The promises that stored data can show to be broken. */
export const promiseNames = [
  'one-owner',
  'seats-add-up',
  'limits-hold',
  'paid-is-served',
  'money-adds-up',
  'once',
  'holds-end',
  'admits-once',
] as const;
export type PromiseName = (typeof promiseNames)[number];

export interface FindingIds {
  showId: string;
  seat: number;
  holdId: string;
  accountId: string;
  orderId: string;
  lineId: string;
  ticketId: string;
  paymentId: string;
  refundId: string;
}

interface Kind<Id extends keyof FindingIds = keyof FindingIds> {
  promise: PromiseName;
  meaning: string;
  /** Those that a finding of this kind is sure to carry. */
  ids: Id[];
  /** Every purchase or refund passes through such a state. It is a breach only if it lasts. */
  passing: boolean;
}

function never<Id extends keyof FindingIds>(promise: PromiseName, meaning: string, ...ids: Id[]): Kind<Id> {
  return { promise, meaning, ids, passing: false };
}

function briefly<Id extends keyof FindingIds>(promise: PromiseName, meaning: string, ...ids: Id[]): Kind<Id> {
  return { promise, meaning, ids, passing: true };
}

export const findingKinds = {
  seat_with_two_owners: never('one-owner', 'A seat has two owners', 'showId', 'seat'),
  seat_without_owner: never('one-owner', 'A held or sold seat has no hold or ticket', 'showId', 'seat'),
  ticket_without_seat: never('one-owner', "A live ticket's seat is not sold to it", 'showId', 'seat', 'ticketId'),
  hold_without_seat: never('one-owner', "A live hold's seat is not held for it", 'showId', 'seat', 'holdId'),
  capacity_differs: never('seats-add-up', "A show's seats do not add up to its plan's", 'showId'),
  document_used_twice: never('limits-hold', 'A document has two places in a show', 'showId', 'lineId'),
  cap_passed: never('limits-hold', 'An account has more seats than its cap', 'showId', 'accountId'),
  captured_but_unpaid: briefly('paid-is-served', 'A capture has not paid its order', 'orderId', 'paymentId'),
  extra_capture_kept: briefly('paid-is-served', 'A second capture has no refund', 'orderId', 'paymentId'),
  paid_without_tickets: briefly('paid-is-served', 'A paid line has no ticket yet', 'orderId', 'lineId'),
  ticket_missing: never('paid-is-served', 'A line that was issued has no ticket', 'orderId', 'lineId'),
  void_without_refund: briefly('paid-is-served', 'A paid line is void and has no refund', 'orderId', 'lineId'),
  refund_not_recorded: briefly('paid-is-served', 'A refund has not reached payment', 'orderId', 'refundId'),
  on_time_not_served: never('paid-is-served', 'An order paid on time got no tickets', 'orderId', 'paymentId'),
  ticket_without_payment: never('money-adds-up', 'A live ticket is unpaid or refunded', 'orderId', 'ticketId'),
  ticket_without_line: never('money-adds-up', 'A show has live tickets that belong to no line', 'showId'),
  amounts_differ: never('money-adds-up', "An order's total, lines, capture or refunds disagree", 'orderId'),
  line_over_refunded: never('money-adds-up', "A line's refunds exceed what was paid", 'orderId', 'lineId'),
  capture_over_refunded: never('money-adds-up', "A capture's refunds exceed it", 'orderId', 'paymentId'),
  issued_twice: never('once', 'A line has two live tickets', 'orderId', 'lineId'),
  capture_counted_twice: never('once', "An order's money is in the books twice", 'orderId', 'paymentId'),
  hold_overdue: briefly('holds-end', 'A hold is past its deadline', 'showId', 'holdId'),
  admitted_twice: never('admits-once', 'A ticket let in two people', 'orderId', 'ticketId'),
};

export type FindingKind = keyof typeof findingKinds;

type IdsOf<K extends FindingKind> = Partial<FindingIds> & Pick<FindingIds, (typeof findingKinds)[K]['ids'][number]>;

/** Narrowing on `kind` tells which ids it has. */
export type Finding = { [K in FindingKind]: { kind: K; promise: PromiseName } & IdsOf<K> }[FindingKind];

export function finding<K extends FindingKind>(kind: K, ids: IdsOf<K>): Finding {
  return { promise: findingKinds[kind].promise, kind, ...ids } as Finding;
}

export function describeFinding({ promise, kind, ...ids }: Finding): string {
  const named = Object.entries(ids).flatMap(([name, id]) => (id === undefined ? [] : `${name} ${id}`));
  return `${promise}: ${findingKinds[kind].meaning} (${named.join(', ')})`;
}
