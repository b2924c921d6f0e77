import { randomInt } from 'node:crypto';
import type { Refusal } from '@frontrow/contracts';
import { badPhone, codeExpired, wrongCode, type SignInRequest } from '@frontrow/contracts/user';
import { Database, type Transaction } from '@frontrow/database';
import { readPhone } from '@frontrow/identity';
import { Keyring } from '@frontrow/secrets';
import { Job } from '@frontrow/service';
import { Injectable } from '@nestjs/common';

const CODE_TTL_MS = 5 * 60_000;
const MOST_TRIES = 5;

/** A phone has one code at a time, good for one sign-in and a few tries. */
@Injectable()
export class SignInCodes {
  constructor(
    private readonly database: Database,
    private readonly keyring: Keyring,
  ) {}

  async issue(tx: Transaction, phone: string): Promise<string> {
    const code = String(randomInt(1_000_000)).padStart(6, '0');
    const expiresAt = new Date(Date.now() + CODE_TTL_MS);
    await tx.run('REPLACE INTO sign_in_code VALUES (?, ?, 0, ?)', [
      this.hash(phone),
      this.hash(phone + code),
      expiresAt,
    ]);
    return code;
  }

  /** Runs `work` for a phone that the code proves. If `work` refuses, the code is not spent. */
  async redeem<T>(request: SignInRequest, work: (tx: Transaction, phone: string) => Promise<T>): Promise<T | Refusal> {
    const read = readPhone(request.phone);
    if ('fault' in read) return badPhone({ detail: read.message });
    const { phone } = read;
    return (
      (await this.countTry(phone)) ??
      this.database.transaction(async (tx) => (await this.spend(tx, phone, request.code)) ?? work(tx, phone))
    );
  }

  /** Commits by itself and before the comparison, so that neither a refusal nor a race buys a free guess. */
  private async countTry(phone: string): Promise<Refusal | undefined> {
    const counted = await this.database.run(
      'UPDATE sign_in_code SET tries = tries + 1 WHERE phoneHash = ? AND tries < ? AND expiresAt > ?',
      [this.hash(phone), MOST_TRIES, new Date()],
    );
    return counted ? undefined : codeExpired();
  }

  private async spend(tx: Transaction, phone: string, typed: string): Promise<Refusal | undefined> {
    const spent = await tx.run('DELETE FROM sign_in_code WHERE phoneHash = ? AND codeHash = ?', [
      this.hash(phone),
      this.hash(phone + typed.normalize('NFKC').replace(/\s/g, '')),
    ]);
    return spent ? undefined : wrongCode();
  }

  @Job({ everyMs: 600_000 })
  prune(): Promise<void> {
    return this.database.prune('sign_in_code', 'expiresAt < ?', [new Date()]);
  }

  private hash(text: string): string {
    return this.keyring.hash('sign-in-code', text);
  }
}
