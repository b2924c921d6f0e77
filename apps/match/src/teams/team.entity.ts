import type { Words } from '@frontrow/contracts';
import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('teams')
export class TeamRow {
  @PrimaryColumn('char') id!: string;
  @Column('simple-json') name!: Words;
  @Column('varchar') shortName!: string;
  @Column('varchar', { nullable: true }) logoUrl!: string | null;
}
