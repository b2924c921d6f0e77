import type { RefundedLine, RefundReason } from '@frontrow/contracts/order';
import type { ChannelName, RefundRecord } from '@frontrow/contracts/payment';
import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('refund')
export class Refund {
  @PrimaryColumn('char') id!: string;
  @Column('char') paymentId!: string;
  @Column('char') orderId!: string;
  @Column('char') accountId!: string;
  @Column('char') showId!: string;
  @Column('varchar') channel!: ChannelName;
  @Column('varchar') reason!: RefundReason;
  @Column('int') amountFen!: number;
  @Column('simple-json') refundedLines!: RefundedLine[];
  @Column('varchar') status!: RefundRecord['status'];
  /** Which of its numbers is in use, from 1. */
  @Column('smallint') round!: number;
  @Column('varchar', { nullable: true }) problem!: string | null;
  @Column('datetime') createdAt!: Date;
  /** When to send it, or to ask about it, next. */
  @Column('datetime', { nullable: true }) dueAt!: Date | null;
  /** When the channel took it on, which decides the statement that lists it. */
  @Column('datetime', { nullable: true }) acceptedAt!: Date | null;
  @Column('datetime', { nullable: true }) refundedAt!: Date | null;
}
