import { notFound, type Language, type Refusal } from '@frontrow/contracts';
import type { Account, AccountPreferences, Contact } from '@frontrow/contracts/user';
import { Database, orRaceLost, type Sql, type Transaction } from '@frontrow/database';
import { maskPhone } from '@frontrow/identity';
import { Keyring, newId } from '@frontrow/secrets';
import { Injectable } from '@nestjs/common';
import { In } from 'typeorm';
import { AccountRow } from './account.entity';

@Injectable()
export class Accounts {
  constructor(
    private readonly database: Database,
    private readonly keyring: Keyring,
  ) {}

  findByPhone(sql: Sql, phone: string): Promise<AccountRow | null> {
    return sql.manager.findOneBy(AccountRow, { phoneHash: In(this.keyring.hashes('phone', phone)) });
  }

  async ownerOf(phone: string): Promise<string | null> {
    return (await this.findByPhone(this.database, phone))?.id ?? null;
  }

  phoneColumns(phone: string): Partial<AccountRow> {
    return { phoneHash: this.keyring.hash('phone', phone), sealedPhone: this.keyring.seal(phone) };
  }

  async create(tx: Transaction, identity: Partial<AccountRow>, language: Language): Promise<{ id: string }> {
    const id = newId();
    await orRaceLost(tx.manager.insert(AccountRow, { ...identity, id, language, createdAt: new Date() }));
    return { id };
  }

  async contacts(ids: string[]): Promise<Contact[]> {
    const rows = await this.database.manager.findBy(AccountRow, { id: In(ids) });
    return rows.map(({ id, sealedPhone, sealedOpenid, language }) => ({
      accountId: id,
      phone: sealedPhone && this.keyring.open(sealedPhone),
      openid: sealedOpenid && this.keyring.open(sealedOpenid),
      language,
    }));
  }

  async read(id: string): Promise<Account | Refusal> {
    const [contact] = await this.contacts([id]);
    if (!contact) return notFound();
    const { language, phone, openid } = contact;
    return { id, language, maskedPhone: phone && maskPhone(phone), wechatBound: openid !== null };
  }

  async change(id: string, { language }: AccountPreferences): Promise<Account | Refusal> {
    await this.database.manager.update(AccountRow, { id }, { language });
    return this.read(id);
  }
}
