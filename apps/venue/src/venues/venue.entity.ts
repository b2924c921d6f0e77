import type { Words } from '@frontrow/contracts';
import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('venue')
export class VenueRow {
  @PrimaryColumn('char') id!: string;
  @Column('int') version!: number;
  @Column('simple-json') name!: Words;
  @Column('simple-json') address!: Words;
  @Column('varchar') timeZone!: string;
}
