import type { Refusal } from '@frontrow/contracts';
import { wrongTotp, type TotpSecret } from '@frontrow/contracts/user';
import type { Transaction } from '@frontrow/database';
import { Keyring } from '@frontrow/secrets';
import { Injectable } from '@nestjs/common';
import { TOTP } from 'otpauth';
import type { StaffRow } from './staff.entity';

@Injectable()
export class Authenticators {
  constructor(private readonly keyring: Keyring) {}

  /** Stores a new secret, which is not asked for until a code from it has been confirmed. */
  async offer(tx: Transaction, { id, username }: StaffRow): Promise<TotpSecret> {
    const totp = new TOTP({ issuer: 'Frontrow', label: username });
    const secret = totp.secret.base32;
    await tx.run('UPDATE staff SET sealedTotpSecret = ?, totpStep = 0 WHERE id = ?', [this.keyring.seal(secret), id]);
    return { secret, uri: totp.toString() };
  }

  async remove(tx: Transaction, { id }: StaffRow): Promise<undefined> {
    await tx.run('UPDATE staff SET sealedTotpSecret = NULL, totpEnabled = FALSE WHERE id = ?', [id]);
  }

  /** Accepts the code of this step or a neighbouring one, and never again that code or an older one. */
  async spendCode(tx: Transaction, { id, sealedTotpSecret }: StaffRow, typed: string): Promise<Refusal | undefined> {
    const token = typed.normalize('NFKC').replace(/\s/g, '');
    if (!sealedTotpSecret || !/^\d{6}$/.test(token)) return wrongTotp();
    const totp = new TOTP({ secret: this.keyring.open(sealedTotpSecret) });
    const timestamp = Date.now();
    const drift = totp.validate({ token, timestamp, window: 1 });
    if (drift === null) return wrongTotp();
    const step = totp.counter({ timestamp }) + drift;
    const spent = await tx.run('UPDATE staff SET totpStep = ? WHERE id = ? AND totpStep < ?', [step, id, step]);
    return spent ? undefined : wrongTotp();
  }
}
