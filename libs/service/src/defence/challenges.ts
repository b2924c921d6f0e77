import { randomInt } from 'node:crypto';
import { parse, Refusal } from '@frontrow/contracts';
import { challengeNeeded, SolvedChallenge } from '@frontrow/contracts/user';
import { Database, Grouper, migration } from '@frontrow/database';
import { Keyring, newId } from '@frontrow/secrets';
import { Injectable } from '@nestjs/common';
import { createChallenge, verifySolution, type Payload } from 'altcha-lib';
import { deriveKey } from 'altcha-lib/algorithms/sha';
import { Job } from '../jobs';
import { Policy } from '../policy';

const CHALLENGE_TTL_MS = 5 * 60_000;
const HASHES_PER_GUESS = 10;

export const spentChallengeTable = migration('Challenges', 1, [
  `CREATE TABLE IF NOT EXISTS spent_challenge (
    nonce CHAR(32) PRIMARY KEY,
    spender CHAR(24) NOT NULL,
    spentAt DATETIME(3) NOT NULL,
    KEY (spentAt)
  ) CHARACTER SET ascii COLLATE ascii_bin`,
]);

/** ALTCHA proofs of work. Setting one stores nothing; MySQL records its use, so that an emptied Redis revives none. */
@Injectable()
export class Challenges {
  private readonly spending = new Grouper<string, boolean>((nonces) => this.spendAll(nonces));
  private readonly hmacSignatureSecret: string;

  constructor(
    private readonly database: Database,
    private readonly policy: Policy,
    keyring: Keyring,
  ) {
    this.hmacSignatureSecret = keyring.key('challenge').toString('hex');
  }

  /** The solution will be good for this `purpose` alone. */
  async demand(purpose: string): Promise<Refusal> {
    const challenge = await createChallenge({
      algorithm: 'SHA-256',
      cost: HASHES_PER_GUESS,
      counter: randomInt(this.policy.settings.challengeDifficulty + 1),
      data: { purpose },
      deriveKey,
      expiresAt: new Date(Date.now() + CHALLENGE_TTL_MS),
      hmacSignatureSecret: this.hmacSignatureSecret,
    });
    return challengeNeeded({ challenge });
  }

  /** True the first time that a right solution is shown. */
  async spend(purpose: string, header: string): Promise<boolean> {
    const payload = readPayload(header);
    if (payload?.challenge.parameters.data?.purpose !== purpose) return false;
    const { verified } = await verifySolution({ ...payload, deriveKey, hmacSignatureSecret: this.hmacSignatureSecret });
    return verified && this.spending.submit(payload.challenge.parameters.nonce);
  }

  @Job({ everyMs: 60_000 })
  prune(): Promise<void> {
    // Twice their life, for instances whose clocks differ.
    return this.database.prune('spent_challenge', 'spentAt < ?', [new Date(Date.now() - 2 * CHALLENGE_TTL_MS)]);
  }

  private async spendAll(nonces: string[]): Promise<boolean[]> {
    const [spender, now] = [newId(), new Date()];
    const rows = nonces.toSorted().map((nonce) => [nonce, spender, now]);
    const inserted = await this.database.run('INSERT IGNORE INTO spent_challenge VALUES ?', [rows]);
    if (inserted === nonces.length) return nonces.map(() => true);
    const ours = await this.database.rows<{ nonce: string }>(
      'SELECT nonce FROM spent_challenge WHERE nonce IN (?) AND spender = ?',
      [nonces, spender],
    );
    const fresh = new Set(ours.map(({ nonce }) => nonce));
    return nonces.map((nonce) => fresh.delete(nonce));
  }
}

function readPayload(header: string): Payload | undefined {
  try {
    const payload = parse(SolvedChallenge, JSON.parse(Buffer.from(header, 'base64').toString()));
    return payload instanceof Refusal ? undefined : (payload as Payload);
  } catch {
    return undefined;
  }
}
