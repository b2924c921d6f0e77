import type { Scope } from '@frontrow/contracts';
import type { ApiKey } from '@frontrow/contracts/user';
import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('api_key')
export class ApiKeyRow {
  @PrimaryColumn('char') id!: string;
  @Column('varchar') name!: string;
  @Column('simple-array') scopes!: Scope[];
  @Column('boolean') readOnly!: boolean;
  @Column('datetime') expiresAt!: Date;
  @Column('datetime', { nullable: true }) revokedAt!: Date | null;
}

export function toApiKey(row: ApiKeyRow): ApiKey {
  return { ...row, expiresAt: row.expiresAt.toISOString(), revokedAt: row.revokedAt?.toISOString() ?? null };
}
