import type { Refusal } from '@frontrow/contracts';
import { wrongTotp } from '@frontrow/contracts/user';
import type { Transaction } from '@frontrow/database';
import { Keyring } from '@frontrow/secrets';
import { Injectable } from '@nestjs/common';
import { TOTP } from 'otpauth';
import type { StaffRow } from './staff.entity';

@Injectable()
export class Authenticators {
  constructor(private readonly keyring: Keyring) {}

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
