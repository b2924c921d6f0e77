import type { Words } from '@frontrow/contracts';
import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('tournaments')
export class TournamentRow {
  @PrimaryColumn('char') id!: string;
  @Column('simple-json') name!: Words;
  @Column('varchar') game!: string;
}
