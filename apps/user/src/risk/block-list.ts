import { ID_PATTERN, readPage, type Page, type Refusal } from '@frontrow/contracts';
import { badSubject, DEVICE_PATTERN } from '@frontrow/contracts/user';
import type { NewBlock, Restriction, RestrictionSearch, Subject } from '@frontrow/contracts/user';
import { Database, type Sql, type Transaction } from '@frontrow/database';
import { maskPhone, readPhone } from '@frontrow/identity';
import { Keyring } from '@frontrow/secrets';
import { DAY_MS, readAddress } from '@frontrow/service';
import { Injectable } from '@nestjs/common';
import { In } from 'typeorm';
import { AccountRow } from '../accounts/account.entity';
import { Accounts } from '../accounts/accounts';
import { Restrictions, toChange, type Particulars, type RestrictionRow } from './restrictions';

/** The operators' side of restrictions: from what they type to a subject, and back to what they can recognise. */
@Injectable()
export class BlockList {
  constructor(
    private readonly database: Database,
    private readonly restrictions: Restrictions,
    private readonly accounts: Accounts,
    private readonly keyring: Keyring,
  ) {}

  async block(tx: Transaction, { days, reason, note, ...typed }: NewBlock): Promise<Restriction | Refusal> {
    const { subjectKind } = typed;
    const subject = await this.identify(tx, typed);
    if (!subject) return badSubject();
    const phone = subjectKind === 'phone' && phoneIn(typed.subject);
    const particulars = { note, maskedPhone: phone ? maskPhone(phone) : undefined };
    const block = { kind: 'block', subjectKind, subject, reason, ...particulars } as const;
    const ids = await this.restrictions.add(tx, [block], days * DAY_MS);
    const [added] = await this.describe(tx, await tx.rows('SELECT * FROM restriction WHERE id IN (?)', [ids]));
    return added as Restriction;
  }

  async search({ kind, text = '', ...page }: RestrictionSearch): Promise<Page<Restriction>> {
    const conditions: [sql: string, value: unknown][] = [];
    if (kind) conditions.push(['kind = ?', kind]);
    if (page.after) conditions.push(['id < ?', page.after]);
    if (text.trim()) conditions.push(['subject IN (?)', await this.meanings(text.trim())]);
    const where = conditions.map(([sql]) => sql).join(' AND ') || 'TRUE';
    const read = async (take: number): Promise<Restriction[]> => {
      const sql = `SELECT * FROM restriction WHERE ${where} ORDER BY id DESC LIMIT ?`;
      const rows = await this.database.rows<RestrictionRow>(sql, [...conditions.map(([, value]) => value), take]);
      return this.describe(this.database, rows);
    };
    return readPage(page, read, ({ id }) => id);
  }

  private async identify(sql: Sql, { subjectKind, subject }: Subject): Promise<string | undefined> {
    const text = subject.trim();
    const phone = phoneIn(text);
    switch (subjectKind) {
      case 'account':
        if (ID_PATTERN.test(text)) return (await sql.manager.findOneBy(AccountRow, { id: text }))?.id;
        return phone && (await this.accounts.findByPhone(sql, phone))?.id;
      case 'device':
        return DEVICE_PATTERN.test(text) ? text : undefined;
      case 'address':
        return addressIn(text);
      case 'phone':
        return phone && this.keyring.hash('phone', phone);
    }
  }

  /** Every subject that a searcher may mean. A phone number also stands for its account. */
  private async meanings(text: string): Promise<string[]> {
    const phone = phoneIn(text);
    if (!phone) return [addressIn(text) ?? text.replace(/[^\w-]/g, '?')];
    const account = await this.accounts.findByPhone(this.database, phone);
    return [...this.keyring.hashes('phone', phone), ...(account ? [account.id] : [])];
  }

  private async describe(sql: Sql, rows: RestrictionRow[]): Promise<Restriction[]> {
    const ids = rows.filter(({ subjectKind }) => subjectKind === 'account').map(({ subject }) => subject);
    const accounts = await sql.manager.findBy(AccountRow, { id: In(ids) });
    const sealedPhones = new Map(accounts.map(({ id, sealedPhone }) => [id, sealedPhone]));
    return rows.map((row) => {
      const sealedPhone = sealedPhones.get(row.subject);
      return {
        ...toChange(row),
        createdAt: row.createdAt.toISOString(),
        maskedPhone: sealedPhone ? maskPhone(this.keyring.open(sealedPhone)) : null,
        device: null,
        address: null,
        note: '',
        ...(JSON.parse(this.keyring.open(row.sealedParticulars)) as Particulars),
      };
    });
  }
}

function phoneIn(text: string): string | undefined {
  const read = readPhone(text);
  return 'fault' in read ? undefined : read.phone;
}

function addressIn(text: string): string | undefined {
  return readAddress(text.replace(/\/64$/, ''));
}
