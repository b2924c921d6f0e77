import type { Coupon } from '@frontrow/contracts/order';
import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('coupon')
export class CouponRow {
  @PrimaryColumn('char') id!: string;
  @Column('varchar') code!: string;
  @Column('varchar') kind!: Coupon['kind'];
  @Column('int') value!: number;
  @Column('char', { nullable: true }) showId!: string | null;
  @Column('int') maxUses!: number;
  @Column('int') maxPerAccount!: number;
  @Column('datetime', { nullable: true }) endsAt!: Date | null;
  @Column('boolean') paused!: boolean;
  @Column('int') uses!: number;
}

export function toCoupon(row: CouponRow): Coupon {
  return { ...row, endsAt: row.endsAt?.toISOString() ?? null };
}

/** As it is stored, however it was typed. */
export function plainCode(typed: string): string {
  return typed.normalize('NFKC').replace(/[\s-]/g, '').toUpperCase();
}
