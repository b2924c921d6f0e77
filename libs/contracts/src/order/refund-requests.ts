import { event } from '../event';
import { Id, Instant, Int, Nested, OneOf } from '../fields';

export const refundReasons = ['duplicate_payment', 'not_issued', 'fan', 'staff', 'show_cancelled'] as const;
export type RefundReason = (typeof refundReasons)[number];

export class RefundRequestView {
  @Id() id!: string;
  @OneOf(refundReasons) reason!: RefundReason;
  @Int() amountFen!: number;
  @Instant() createdAt!: string;
  @Instant({ nullable: true, doc: 'When the channel confirmed it.' }) refundedAt!: string | null;
}

export class RefundedLine {
  @Id() lineId!: string;
  @Int() refundFen!: number;
  @Int({ min: -10_000_000, doc: 'Kept by the organiser. Negative when a cancellation gives it back.' }) feeFen!: number;
}

export class RefundRequested {
  @Id() refundId!: string;
  @Id() orderId!: string;
  @Id() accountId!: string;
  @Id() showId!: string;
  @Id() paymentId!: string;
  @OneOf(refundReasons) reason!: RefundReason;
  @Int({ doc: 'Zero when the fee takes everything.' }) amountFen!: number;
  @Nested(RefundedLine, { list: true, doc: 'Empty for a capture that paid for nothing.' }) lines!: RefundedLine[];
}

/** Any lines that it covers are void by now, so money may move. */
export const refundRequested = event('order', 'refund.requested', RefundRequested);
