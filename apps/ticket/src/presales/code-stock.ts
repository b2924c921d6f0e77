import type { Readable } from 'node:stream';
import type { Refusal } from '@frontrow/contracts';
import {
  presaleCodeExists,
  type PresaleCodes,
  type SharedCode,
  type SharedCodeInput,
} from '@frontrow/contracts/ticket';
import { Database, type Transaction } from '@frontrow/database';
import { writeCsv } from '@frontrow/sheets';
import { Injectable } from '@nestjs/common';
import { customAlphabet } from 'nanoid';

/** 54 bits, in letters that are not mistaken for digits, and that no spreadsheet takes for a number. */
const newCode = customAlphabet('ABCDEFGHJKMNPQRSTUVWXYZ', 12);
const ROWS_AT_ONCE = 2000;

/** A presale's codes, as operators make and hand them out. */
@Injectable()
export class CodeStock {
  constructor(private readonly database: Database) {}

  async describe(presaleId: string): Promise<PresaleCodes> {
    const counts = await this.database.row<Omit<PresaleCodes, 'shared'>>(
      `SELECT COUNT(*) AS singleUse, COALESCE(SUM(uses), 0) AS singleUseRedeemed
       FROM presale_code WHERE presaleId = ? AND mostUses = 1`,
      [presaleId],
    );
    const sql = 'SELECT code, mostUses, uses FROM presale_code WHERE presaleId = ? AND mostUses > 1 ORDER BY id';
    const shared = await this.database.rows<SharedCode>(sql, [presaleId]);
    return { singleUse: 0, singleUseRedeemed: 0, ...counts, shared };
  }

  async generate(tx: Transaction, presaleId: string, count: number): Promise<undefined> {
    for (let left = count; left > 0;) {
      const rows = Array.from({ length: Math.min(left, ROWS_AT_ONCE) }, () => [presaleId, newCode(), 1]);
      left -= await tx.run('INSERT IGNORE INTO presale_code (presaleId, code, mostUses) VALUES ?', [rows]);
    }
    return undefined;
  }

  async addShared(tx: Transaction, presaleId: string, input: SharedCodeInput): Promise<Refusal | undefined> {
    const row = [presaleId, input.code.toUpperCase(), input.mostUses];
    const added = await tx.run('INSERT IGNORE INTO presale_code (presaleId, code, mostUses) VALUES (?)', [row]);
    return added ? undefined : presaleCodeExists();
  }

  async withdrawShared(presaleId: string, code: string): Promise<undefined> {
    const sql = 'DELETE FROM presale_code WHERE presaleId = ? AND code = ? AND mostUses > 1';
    await this.database.run(sql, [presaleId, code.toUpperCase()]);
    return undefined;
  }

  toCsv(presaleId: string): Readable {
    return writeCsv({ header: ['预售码 Code', '已使用 Used'], rows: this.singleUseRows(presaleId), zone: 'UTC' });
  }

  private async *singleUseRows(presaleId: string): AsyncGenerator<[string, number]> {
    for (let after: number | undefined = 0; after !== undefined;) {
      const page: { id: number; code: string; uses: number }[] = await this.database.rows(
        'SELECT id, code, uses FROM presale_code WHERE presaleId = ? AND mostUses = 1 AND id > ? ORDER BY id LIMIT ?',
        [presaleId, after, ROWS_AT_ONCE],
      );
      for (const { code, uses } of page) yield [code, uses];
      after = page.at(-1)?.id;
    }
  }
}
