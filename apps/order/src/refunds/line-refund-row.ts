import type { RefundedLine } from '@frontrow/contracts/order';
import type { Sql } from '@frontrow/database';
import { Column, Entity, IsNull, Not, PrimaryColumn } from 'typeorm';

/** A fan's or a member of staff's wish to give lines back, on record before anything is voided. */
@Entity('line_refund')
export class LineRefundRow {
  @PrimaryColumn('char') id!: string;
  @Column('char') orderId!: string;
  @Column('char') showId!: string;
  /** `fan` is the buyer, and `receiver` the fan to whom the ticket was transferred. */
  @Column('varchar') reason!: 'fan' | 'receiver' | 'staff';
  @Column('json') shares!: RefundedLine[];
  @Column('varchar', { nullable: true }) note!: string | null;
  /** When the job takes over from the request that made it. Null once its lines are void. */
  @Column('datetime', { nullable: true }) expiresAt!: Date | null;
}

/** The lines of an order that a refund has claimed and `ticket` has yet to void. */
export async function linesBeingRefunded(sql: Sql, orderId: string): Promise<string[]> {
  const unfinished = await sql.manager.findBy(LineRefundRow, { orderId, expiresAt: Not(IsNull()) });
  return unfinished.flatMap(({ shares }) => shares.map(({ lineId }) => lineId));
}

/** The refunds of these orders no longer count as their attendees' only one. */
export async function forgetRefundedAttendees(sql: Sql, orderIds: string[]): Promise<void> {
  await sql.run(
    'DELETE refunded_attendee FROM line_refund JOIN refunded_attendee ON refundId = line_refund.id WHERE orderId IN (?)',
    [orderIds],
  );
}
