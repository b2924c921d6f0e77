import type { PaidLine } from '@frontrow/contracts/order';
import type { ChannelName, PaymentRecord } from '@frontrow/contracts/payment';
import { Column, Entity, PrimaryColumn } from 'typeorm';

/** One attempt to pay. */
@Entity('payment')
export class Payment {
  @PrimaryColumn('char') id!: string;
  @Column('char') orderId!: string;
  /** Counts an order's attempts from 1. */
  @Column('tinyint') ordinal!: number;
  @Column('char') accountId!: string;
  @Column('char') showId!: string;
  @Column('varchar') channel!: ChannelName;
  @Column('int') amountFen!: number;
  @Column('varchar') status!: PaymentRecord['status'];
  @Column('datetime') createdAt!: Date;
  @Column('datetime') expiresAt!: Date;
  /** When to ask the channel next, if no callback has come by then. */
  @Column('datetime', { nullable: true }) askAt!: Date | null;
  @Column('varchar', { nullable: true }) transactionId!: string | null;
  @Column('datetime', { nullable: true }) paidAt!: Date | null;
  @Column('simple-json', { nullable: true }) paidLines!: PaidLine[] | null;
}

/** The columns that are fixed from the start, and the status. Hot paths read these without the entity. */
export const ATTEMPT_COLUMNS = 'id, orderId, showId, channel, amountFen, status, createdAt, expiresAt';
export type Attempt = Pick<
  Payment,
  'id' | 'orderId' | 'showId' | 'channel' | 'amountFen' | 'status' | 'createdAt' | 'expiresAt'
>;
