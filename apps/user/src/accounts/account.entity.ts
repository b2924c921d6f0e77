import type { Language } from '@frontrow/contracts';
import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('account')
export class AccountRow {
  @PrimaryColumn('char') id!: string;
  @Column('char', { nullable: true }) phoneHash!: string | null;
  @Column('varchar', { nullable: true }) sealedPhone!: string | null;
  @Column('char') language!: Language;
  @Column('datetime') createdAt!: Date;
}
