import type { Refusal } from '@frontrow/contracts';
import { wrongPairingCode, type DeviceToken, type PairingOffer } from '@frontrow/contracts/ticket';
import { Database, orRaceLost, type Transaction } from '@frontrow/database';
import { compact } from '@frontrow/identity/compact';
import { Keyring, newId } from '@frontrow/secrets';
import { AccessTokens, DAY_MS, RateLimits, ServiceConfig } from '@frontrow/service';
import { Injectable } from '@nestjs/common';
import { customAlphabet } from 'nanoid';

const PAIR_WITHIN_MS = 15 * 60_000;
const TOKEN_TTL_MS = 400 * DAY_MS;
/** A venue's devices share one address, and are paired together. */
const TRIES_A_MINUTE = 120;
/** Without the characters that are taken for one another. */
const newCode = customAlphabet('23456789ABCDEFGHJKMNPQRSTUVWXYZ', 10);

@Injectable()
export class Pairing {
  constructor(
    private readonly database: Database,
    private readonly keyring: Keyring,
    private readonly tokens: AccessTokens,
    private readonly limits: RateLimits,
    private readonly config: ServiceConfig,
  ) {}

  async offer(tx: Transaction, name: string): Promise<PairingOffer> {
    const [deviceId, code, pairBy] = [newId(), newCode(), new Date(Date.now() + PAIR_WITHIN_MS)];
    const row = [deviceId, name.trim(), this.keyring.hash('pairing', code), pairBy];
    await orRaceLost(tx.run('INSERT INTO device (id, name, pairingHash, pairBy) VALUES (?)', [row]));
    return { deviceId, code, url: `${this.config.publicUrl}/gate/sign-in#${code}`, expiresAt: pairBy.toISOString() };
  }

  async accept(code: string, ip: string): Promise<DeviceToken | Refusal> {
    const refusal = await this.limits.refuseOver(TRIES_A_MINUTE, 'pairing', ip, 60_000);
    if (refusal) return refusal;
    return this.database.transaction(async (tx) => {
      const sql = 'SELECT id FROM device WHERE pairingHash IN (?) AND pairBy > ? FOR UPDATE';
      const device = await tx.row<{ id: string }>(sql, [this.keyring.hashes('pairing', compact(code)), new Date()]);
      if (!device) return wrongPairingCode();
      await tx.run('UPDATE device SET pairingHash = NULL, seenAt = ? WHERE id = ?', [new Date(), device.id]);
      const expiresAt = new Date(Date.now() + TOKEN_TTL_MS);
      const accessToken = this.tokens.sign({ kind: 'device', id: device.id }, expiresAt);
      return { accessToken, accessExpiresAt: expiresAt.toISOString() };
    });
  }
}
