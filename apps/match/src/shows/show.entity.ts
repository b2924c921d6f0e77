import type { Prose, Words } from '@frontrow/contracts';
import type { Show, ShowTier, TierPrice } from '@frontrow/contracts/match';
import { Column, Entity, PrimaryColumn } from 'typeorm';

/** Copied from `venue`, so that a show can be read without it. */
export interface ShowPlace {
  venueName: Words;
  venueAddress: Words;
  timeZone: string;
}

@Entity('shows')
export class ShowRow {
  @PrimaryColumn('char') id!: string;
  @Column('char') tournamentId!: string;
  @Column({ type: 'varchar', update: false }) status!: Show['status'];
  @Column('simple-json') title!: Words;
  @Column('simple-json') description!: Prose;
  @Column('varchar', { nullable: true }) posterUrl!: string | null;
  @Column('datetime', { precision: 3 }) doorsAt!: Date;
  @Column('datetime', { precision: 3 }) endsAt!: Date;
  @Column('char') venueId!: string;
  @Column('int') venueVersion!: number;
  @Column('simple-json') place!: ShowPlace;
  @Column('char') planId!: string;
  @Column('varchar') layoutHash!: string;
  @Column('simple-json') tiers!: ShowTier[];
  @Column('simple-json') prices!: TierPrice[];
  @Column('varchar') admitBy!: Show['admitBy'];
  @Column('boolean') reentry!: boolean;
  @Column('varchar') realName!: Show['realName'];
  @Column('simple-json') refundLadder!: Show['refundLadder'];
  @Column('simple-json', { nullable: true }) postponement!: Show['postponement'];
  @Column('boolean') singleSeatRule!: boolean;
  @Column('int', { nullable: true }) permittedCapacity!: number | null;
  @Column('char', { nullable: true }) saleId!: string | null;
  @Column('datetime', { precision: 3, nullable: true }) publishedAt!: Date | null;
  /** The show as fans and other apps last heard it. Only `AnnounceShows` writes this. */
  @Column('simple-json') announced!: Show;
}
