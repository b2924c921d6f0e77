import { Refusal } from '@frontrow/contracts';
import type { Entry } from '@frontrow/contracts/ticket';
import type { LevelStep, MemberLevel, Membership } from '@frontrow/contracts/user';
import { Database, type Transaction } from '@frontrow/database';
import { Policy } from '@frontrow/service';
import { Injectable } from '@nestjs/common';
import { Accounts } from '../accounts/accounts';

@Injectable()
export class Memberships {
  constructor(
    private readonly database: Database,
    private readonly accounts: Accounts,
    private readonly policy: Policy,
  ) {}

  async read(accountId: string): Promise<Membership> {
    const { showsAttended = 0, granted = null } =
      (await this.database.row<Pick<Membership, 'showsAttended' | 'granted'>>(
        `SELECT (SELECT COUNT(*) FROM attended_show WHERE accountId = ?) AS showsAttended,
                (SELECT level FROM granted_level WHERE accountId = ?) AS granted`,
        [accountId, accountId],
      )) ?? {};
    const { showsForBronze, showsForSilver, showsForGold } = this.policy.settings;
    const steps: LevelStep[] = [
      { level: 'bronze', shows: showsForBronze },
      { level: 'silver', shows: showsForSilver },
      { level: 'gold', shows: showsForGold },
    ];
    const level = steps.findLast((step) => showsAttended >= step.shows || step.level === granted)?.level ?? null;
    return { level, granted, showsAttended, steps };
  }

  async grant(accountId: string, level: MemberLevel | null): Promise<Membership | Refusal> {
    const account = await this.accounts.read(accountId);
    if (account instanceof Refusal) return account;
    if (level) await this.database.run('REPLACE INTO granted_level VALUES (?, ?)', [accountId, level]);
    else await this.database.run('DELETE FROM granted_level WHERE accountId = ?', [accountId]);
    return this.read(accountId);
  }

  /** A show counts once, however many tickets were bought, and a ticket sent to somebody else does not count. */
  async noteEntries(tx: Transaction, entries: Entry[]): Promise<void> {
    const rows = entries.flatMap(({ accountId, showId, shared }) =>
      accountId && !shared ? [[accountId, showId]] : [],
    );
    if (rows.length > 0) await tx.run('INSERT IGNORE INTO attended_show VALUES ?', [rows]);
  }
}
