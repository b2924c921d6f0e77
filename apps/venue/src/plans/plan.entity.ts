import type { Plan, PlanTier } from '@frontrow/contracts/venue';
import { Column, Entity, JoinColumn, ManyToOne, PrimaryColumn } from 'typeorm';
import { VenueRow } from '../venues/venue.entity';

@Entity('plan')
export class PlanRow {
  @PrimaryColumn('char') id!: string;
  @Column('varchar') name!: string;
  @Column('int') version!: number;
  @Column('char') layoutHash!: string;
  @Column('int') seats!: number;
  @Column('simple-json') tiers!: PlanTier[];
  @Column('datetime') savedAt!: Date;
  @ManyToOne(() => VenueRow, { eager: true }) @JoinColumn({ name: 'venueId' }) venue!: VenueRow;
}

export function toPlan(row: PlanRow): Plan {
  return { ...row, savedAt: row.savedAt.toISOString() };
}
