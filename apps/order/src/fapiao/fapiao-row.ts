import type { Words } from '@frontrow/contracts';
import type { Fapiao, FapiaoDetails, FapiaoStatus, OwnFapiao } from '@frontrow/contracts/order';
import type { Sql } from '@frontrow/database';
import type { Keyring } from '@frontrow/secrets';
import { Column, Entity, MoreThan, PrimaryColumn } from 'typeorm';

/** Its amount, title and tax number never change, because finance may be issuing it from an export. */
@Entity('fapiao')
export class FapiaoRow {
  @PrimaryColumn('char') id!: string;
  @Column('char') orderId!: string;
  @Column('json') showTitle!: Words;
  @Column({ type: 'varchar', update: false }) status!: FapiaoStatus;
  @Column('int') amountFen!: number;
  @Column('text') sealedDetails!: string;
  @Column('varchar', { nullable: true }) number!: string | null;
  @Column('datetime') requestedAt!: Date;
}

export function toFapiao({ sealedDetails, requestedAt, ...open }: FapiaoRow): Fapiao {
  return { ...open, requestedAt: requestedAt.toISOString() };
}

export function detailsOf(keyring: Keyring, { sealedDetails }: FapiaoRow): FapiaoDetails {
  return JSON.parse(keyring.open(sealedDetails)) as FapiaoDetails;
}

export function toOwnFapiao(keyring: Keyring, row: FapiaoRow): OwnFapiao {
  return { ...toFapiao(row), details: detailsOf(keyring, row) };
}

export function findByStatus(sql: Sql, status: FapiaoStatus, after: string, take: number): Promise<FapiaoRow[]> {
  return sql.manager.find(FapiaoRow, { where: { status, id: MoreThan(after) }, order: { id: 'ASC' }, take });
}
