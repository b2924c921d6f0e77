import type { ShowHeading } from '@frontrow/contracts/match';
import type { Order, OrderHold } from '@frontrow/contracts/order';
import type { Place } from '@frontrow/contracts/ticket';
import type { MaskedPerson } from '@frontrow/contracts/user';
import type { Transaction } from '@frontrow/database';
import { Column, Entity, In, PrimaryColumn } from 'typeorm';
import type { RefundTerms } from '../refunds/refund-terms';

/** With its lines, a snapshot: later changes to the show or its prices never alter it. */
@Entity('orders')
export class OrderRow {
  @PrimaryColumn('char') id!: string;
  @Column('char') accountId!: string;
  @Column('char') showId!: string;
  @Column('char') holdId!: string;
  @Column('varchar') source!: Order['source'];
  @Column('varchar') status!: Order['status'];
  @Column('char') requestKey!: string;
  @Column('char') fingerprint!: string;
  @Column('json') heading!: ShowHeading;
  @Column('int') totalFen!: number;
  @Column('boolean') paymentStarted!: boolean;
  @Column('char', { nullable: true }) paymentId!: string | null;
  @Column('datetime') createdAt!: Date;
  @Column('datetime') expiresAt!: Date;
  @Column('datetime', { nullable: true }) paidAt!: Date | null;
  @Column('char', { nullable: true }) couponId?: string | null;
  /** Without them, only staff can refund it. */
  @Column('json', { nullable: true }) refundTerms?: RefundTerms | null;
  /** Its show is cancelled, and it needs nothing more. */
  @Column('boolean') isWoundUp?: boolean;
}

@Entity('order_line')
export class OrderLineRow {
  @PrimaryColumn('char') id!: string;
  @Column('char') orderId!: string;
  @Column('json') place!: Place;
  @Column('text', { nullable: true }) sealedPerson!: string | null;
  @Column('char', { nullable: true }) documentHash!: string | null;
  @Column('json') attendee!: MaskedPerson;
  @Column('int') priceFen!: number;
  @Column('int') discountFen!: number;
  @Column('datetime', { nullable: true }) voidedAt?: Date | null;
  @Column('char', { nullable: true }) receiverId?: string | null;
}

export function lockOrder(tx: Transaction, id: string): Promise<OrderRow> {
  return tx.manager.findOneOrFail(OrderRow, { where: { id }, lock: { mode: 'pessimistic_write' } });
}

export function lockOrders(tx: Transaction, ids: string[]): Promise<OrderRow[]> {
  return tx.manager.find(OrderRow, { where: { id: In(ids) }, lock: { mode: 'pessimistic_write' } });
}

export function holdOf({ id, accountId, showId, holdId }: OrderRow): OrderHold {
  return { orderId: id, accountId, showId, holdId };
}
