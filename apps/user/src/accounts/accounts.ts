import { notFound, Refusal, type Language } from '@frontrow/contracts';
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

  async create(tx: Transaction, phone: string, language: Language): Promise<AccountRow> {
    const row = {
      id: newId(),
      phoneHash: this.keyring.hash('phone', phone),
      sealedPhone: this.keyring.seal(phone),
      language,
      createdAt: new Date(),
    };
    await orRaceLost(tx.manager.insert(AccountRow, row));
    return row;
  }

  async contact(id: string): Promise<Contact | Refusal> {
    const row = await this.database.manager.findOneBy(AccountRow, { id });
    if (!row) return notFound();
    return { accountId: id, phone: row.sealedPhone && this.keyring.open(row.sealedPhone), language: row.language };
  }

  async read(id: string): Promise<Account | Refusal> {
    const contact = await this.contact(id);
    if (contact instanceof Refusal) return contact;
    return { id, language: contact.language, maskedPhone: contact.phone && maskPhone(contact.phone) };
  }

  async change(id: string, { language }: AccountPreferences): Promise<Account | Refusal> {
    await this.database.manager.update(AccountRow, { id }, { language });
    return this.read(id);
  }
}
