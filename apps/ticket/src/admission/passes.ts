import type { Admission } from '@frontrow/contracts/ticket';
import { Keyring, Tokens } from '@frontrow/secrets';
import { Injectable } from '@nestjs/common';

/** An admission pass lets one account hold seats in one phase of a sale for a while. Checking it needs no I/O. */
@Injectable()
export class Passes {
  private readonly tokens: Tokens<{ accountId: string; scope: string }>;

  constructor(keyring: Keyring) {
    this.tokens = new Tokens(keyring, 'admission-pass');
  }

  issue(accountId: string, scope: string, expiresAt: Date): Admission {
    return { pass: this.tokens.sign({ accountId, scope }, expiresAt), expiresAt: expiresAt.toISOString() };
  }

  admits(pass: unknown, accountId: string, scope: string): boolean {
    const claims = typeof pass === 'string' ? this.tokens.verify(pass) : undefined;
    return claims?.accountId === accountId && claims.scope === scope;
  }
}
