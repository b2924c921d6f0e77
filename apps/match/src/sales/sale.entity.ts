import type { Words } from '@frontrow/contracts';
import type { Presale, SaleStatus } from '@frontrow/contracts/match';
import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('sales')
export class SaleRow {
  @PrimaryColumn('char') id!: string;
  @Column({ type: 'varchar', update: false }) status!: SaleStatus;
  @Column('simple-json') name!: Words;
  @Column('datetime', { precision: 3 }) opensAt!: Date;
  @Column('datetime', { precision: 3 }) closesAt!: Date;
  @Column('tinyint') maxPerAccount!: number;
  @Column('boolean') waitingRoom!: boolean;
  @Column('simple-json') presales!: Presale[];
}
