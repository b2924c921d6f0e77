import type { Words } from '@frontrow/contracts';
import type { MatchStatus } from '@frontrow/contracts/match';
import { Column, Entity, PrimaryColumn } from 'typeorm';

/** Each of the two slots has a team or a placeholder. */
@Entity('matches')
export class MatchRow {
  @PrimaryColumn('char') id!: string;
  @Column('char') tournamentId!: string;
  @Column({ type: 'varchar', update: false }) status!: MatchStatus;
  @Column('varchar') game!: string;
  @Column('simple-json') stage!: Words;
  @Column('datetime', { precision: 3 }) startsAt!: Date;
  @Column('tinyint') bestOf!: number;
  @Column('char', { nullable: true }) teamAId!: string | null;
  @Column('char', { nullable: true }) teamBId!: string | null;
  @Column('simple-json', { nullable: true }) placeholderA!: Words | null;
  @Column('simple-json', { nullable: true }) placeholderB!: Words | null;
}
