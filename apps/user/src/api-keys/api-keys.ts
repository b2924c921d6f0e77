import { notFound, readPage, type Page, type PageQuery, type Refusal } from '@frontrow/contracts';
import type { ApiKey, IssuedApiKey, NewApiKey } from '@frontrow/contracts/user';
import { Database, type Transaction } from '@frontrow/database';
import { newId } from '@frontrow/secrets';
import { AccessTokens, DAY_MS } from '@frontrow/service';
import { Injectable } from '@nestjs/common';
import { IsNull, LessThan } from 'typeorm';
import { Revocations } from '../policy/revocations';
import { ApiKeyRow, toApiKey } from './api-key.entity';

/** A key is a long-lived access token, so every app checks it without a read and revokes it as it does a session. */
@Injectable()
export class ApiKeys {
  constructor(
    private readonly database: Database,
    private readonly tokens: AccessTokens,
    private readonly revocations: Revocations,
  ) {}

  list(query: PageQuery): Promise<Page<ApiKey>> {
    const where = query.after ? { id: LessThan(query.after) } : {};
    const read = async (take: number): Promise<ApiKey[]> =>
      (await this.database.manager.find(ApiKeyRow, { where, order: { id: 'DESC' }, take })).map(toApiKey);
    return readPage(query, read, ({ id }) => id);
  }

  async issue(tx: Transaction, { name, scopes, readOnly, validForDays }: NewApiKey): Promise<IssuedApiKey> {
    const [id, expiresAt] = [newId(), new Date(Date.now() + validForDays * DAY_MS)];
    const row = { id, name: name.trim(), scopes: [...new Set(scopes)], readOnly, expiresAt, revokedAt: null };
    await tx.manager.insert(ApiKeyRow, row);
    const token = this.tokens.sign(
      { kind: 'staff', id, sessionId: id, roles: row.scopes, apiKey: { readOnly } },
      expiresAt,
    );
    return { ...toApiKey(row), token };
  }

  revoke(id: string): Promise<Refusal | undefined> {
    return this.database.transaction(async (tx) => {
      const key = await tx.manager.findOneBy(ApiKeyRow, { id });
      if (!key) return notFound();
      await tx.manager.update(ApiKeyRow, { id, revokedAt: IsNull() }, { revokedAt: new Date() });
      await this.revocations.add(tx, [id], key.expiresAt.getTime() - Date.now());
      return undefined;
    });
  }
}
