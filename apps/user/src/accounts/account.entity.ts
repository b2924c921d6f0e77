import type { Language } from '@frontrow/contracts';
import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('account')
export class AccountRow {
  @PrimaryColumn('char') id!: string;
  @Column('char', { nullable: true }) phoneHash!: string | null;
  @Column('varchar', { nullable: true }) sealedPhone!: string | null;
  /** Set on the one account that this WeChat user signs in to. Others may share the openid, to pay and be told. */
  @Column('char', { nullable: true }) openidHash!: string | null;
  @Column('varchar', { nullable: true }) sealedOpenid!: string | null;
  @Column('char') language!: Language;
  @Column('datetime') createdAt!: Date;
}
