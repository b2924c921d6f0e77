import type { Refusal } from '@frontrow/contracts';
import { notOnSale, presaleCodeUsed, presaleCodeWrong } from '@frontrow/contracts/ticket';
import { lookUpMembership, reachesLevel } from '@frontrow/contracts/user';
import { Database } from '@frontrow/database';
import { Peers, Policy, RateLimits } from '@frontrow/service';
import { Injectable } from '@nestjs/common';
import type { Phase } from '../admission/phases';

const TRIES_WINDOW_MS = 600_000;

/** Who may buy in a phase: anyone in the public one, and in a presale those with its level or one of its codes. */
@Injectable()
export class Eligibilities {
  constructor(
    private readonly database: Database,
    private readonly peers: Peers,
    private readonly limits: RateLimits,
    private readonly policy: Policy,
  ) {}

  async has(accountId: string, { presale }: Phase): Promise<boolean> {
    if (!presale) return true;
    const sql = 'SELECT 1 FROM presale_redemption WHERE presaleId = ? AND accountId = ?';
    if (presale.byCode && (await this.database.row(sql, [presale.id, accountId]))) return true;
    if (!presale.level) return false;
    const { level } = await this.peers.expect(lookUpMembership, { params: { accountId } });
    return reachesLevel(level, presale.level);
  }

  async redeem(accountId: string, { id, presale, closesAtMs }: Phase, typed: string): Promise<Refusal | undefined> {
    if (Date.now() >= closesAtMs) return notOnSale();
    const { presaleCodeTries } = this.policy.settings;
    const tooMany = await this.limits.refuseOver(presaleCodeTries, 'presale-code', accountId, TRIES_WINDOW_MS);
    if (tooMany) return tooMany;
    const plain = typed
      .normalize('NFKC')
      .toUpperCase()
      .replace(/[^\p{L}\p{N}]/gu, '');
    const sql = 'SELECT id FROM presale_code WHERE presaleId = ? AND code = ?';
    const code = presale?.byCode && (await this.database.row<{ id: number }>(sql, [id, plain]));
    if (!code) return presaleCodeWrong();

    return this.database.transaction(async (tx) => {
      const isFirst = await tx.run('INSERT IGNORE INTO presale_redemption VALUES (?)', [[id, accountId, code.id]]);
      if (!isFirst) return undefined;
      // The guard decides a race for the last use, and the loser's refusal rolls their redemption back.
      const used = await tx.run('UPDATE presale_code SET uses = uses + 1 WHERE id = ? AND uses < mostUses', [code.id]);
      return used ? undefined : presaleCodeUsed();
    });
  }
}
