import type { RefundReason, RefundRequested, RefundRequestView } from '@frontrow/contracts/order';
import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('refund_request')
export class RefundRequestRow {
  @PrimaryColumn('char') id!: string;
  @Column('char') orderId!: string;
  @Column('char') showId!: string;
  @Column('char') paymentId!: string;
  @Column('varchar') reason!: RefundReason;
  @Column('int') amountFen!: number;
  @Column('json') shares!: RefundRequested['lines'];
  @Column('datetime') createdAt!: Date;
  @Column('datetime', { nullable: true }) refundedAt!: Date | null;
}

export function toRefundRequestView({
  id,
  reason,
  amountFen,
  createdAt,
  refundedAt,
}: RefundRequestRow): RefundRequestView {
  return { id, reason, amountFen, createdAt: createdAt.toISOString(), refundedAt: refundedAt?.toISOString() ?? null };
}
