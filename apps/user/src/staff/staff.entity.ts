import type { Role } from '@frontrow/contracts';
import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('staff')
export class StaffRow {
  @PrimaryColumn('char') id!: string;
  @Column('varchar') username!: string;
  @Column('varchar') sealedName!: string;
  @Column('simple-array') roles!: Role[];
  @Column('varchar') passwordHash!: string;
  @Column('boolean') disabled!: boolean;
  @Column('varchar', { nullable: true }) sealedTotpSecret!: string | null;
  @Column('boolean') totpEnabled!: boolean;
  /** The 30-second step of the last code that was accepted. */
  @Column('int') totpStep!: number;
  @Column('datetime', { nullable: true }) signedInAt!: Date | null;
}
