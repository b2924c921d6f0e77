import { notFound, readPage, type Page, type PageQuery, type Refusal } from '@frontrow/contracts';
import { usernameTaken, type NewStaffMember, type StaffMember } from '@frontrow/contracts/user';
import { Database, orRaceLost, type Transaction } from '@frontrow/database';
import { Keyring, newId } from '@frontrow/secrets';
import { Injectable } from '@nestjs/common';
import { MoreThan } from 'typeorm';
import { hashPassword } from './passwords';
import { StaffRow } from './staff.entity';

@Injectable()
export class StaffDirectory {
  constructor(
    private readonly database: Database,
    private readonly keyring: Keyring,
  ) {}

  async read(id: string): Promise<StaffMember | Refusal> {
    const row = await this.database.manager.findOneBy(StaffRow, { id });
    return row ? this.toMember(row) : notFound();
  }

  list(query: PageQuery): Promise<Page<StaffMember>> {
    const where = { username: MoreThan(query.after ?? '') };
    const read = async (take: number): Promise<StaffMember[]> =>
      (await this.database.manager.find(StaffRow, { where, order: { username: 'ASC' }, take })).map((row) =>
        this.toMember(row),
      );
    return readPage(query, read, ({ username }) => username);
  }

  async add(tx: Transaction, member: NewStaffMember): Promise<StaffMember | Refusal> {
    const username = member.username.toLowerCase();
    if (await tx.manager.existsBy(StaffRow, { username })) return usernameTaken();
    const row: StaffRow = {
      id: newId(),
      username,
      sealedName: this.keyring.seal(member.name),
      roles: [...new Set(member.roles)],
      passwordHash: await hashPassword(member.password),
      disabled: false,
      sealedTotpSecret: null,
      totpEnabled: false,
      totpStep: 0,
      signedInAt: null,
    };
    await orRaceLost(tx.manager.insert(StaffRow, row));
    return this.toMember(row);
  }

  toMember({ id, username, sealedName, roles, disabled, totpEnabled, signedInAt }: StaffRow): StaffMember {
    const name = this.keyring.open(sealedName);
    return { id, username, name, roles, disabled, totpEnabled, signedInAt: signedInAt?.toISOString() ?? null };
  }
}
