import { timingSafeEqual } from 'node:crypto';
import type { Admission } from '@frontrow/contracts/ticket';
import { Keyring } from '@frontrow/secrets';
import { Injectable } from '@nestjs/common';

/**
 * An admission pass lets one account hold seats in one phase of a sale for a while. Checking it needs no I/O.
 * It is not a JWT, because whoever checks it already knows its claims and so has nothing to decode.
 */
@Injectable()
export class Passes {
  constructor(private readonly keyring: Keyring) {}

  issue(accountId: string, scope: string, expiresAt: Date): Admission {
    const pass = this.write(accountId, scope, expiresAt.getTime(), this.keyring.currentId);
    return { pass, expiresAt: expiresAt.toISOString() };
  }

  admits(pass: unknown, accountId: string, scope: string): boolean {
    if (typeof pass !== 'string') return false;
    const [keyId = '', expiresAtMs] = pass.split('.', 2);
    if (!this.keyring.ids.includes(keyId) || !(Number(expiresAtMs) > Date.now())) return false;
    const [given, right] = [Buffer.from(pass), Buffer.from(this.write(accountId, scope, Number(expiresAtMs), keyId))];
    return given.length === right.length && timingSafeEqual(given, right);
  }

  private write(accountId: string, scope: string, expiresAtMs: number, keyId: string): string {
    const signature = this.keyring.hash('admission-pass', `${accountId}\n${scope}\n${expiresAtMs}`, keyId);
    return `${keyId}.${expiresAtMs}.${signature}`;
  }
}
