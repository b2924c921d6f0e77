import type { SmsUsage } from '@frontrow/contracts/notify';
import { Database, Grouper, type Sql } from '@frontrow/database';
import { Policy } from '@frontrow/service';
import { Injectable } from '@nestjs/common';
import { DateTime } from 'luxon';

export type Purpose = 'codes' | 'notices';

interface Spending {
  purpose: Purpose;
  count: 1 | -1;
}

/** Caps a day's bill. Notices stop short of the share kept for sign-in codes, and codes may use whatever is left. */
@Injectable()
export class SmsBudget {
  private readonly spendings = new Grouper<Spending, boolean>((spendings) => this.record(spendings));

  constructor(
    private readonly database: Database,
    private readonly policy: Policy,
  ) {}

  take(purpose: Purpose): Promise<boolean> {
    return this.spendings.submit({ purpose, count: 1 });
  }

  async giveBack(purpose: Purpose): Promise<void> {
    await this.spendings.submit({ purpose, count: -1 });
  }

  async usage(sql: Sql = this.database, day: string = today()): Promise<SmsUsage> {
    const { smsPerDay: budget, smsPercentForCodes } = this.policy.settings;
    const spent = await sql.row<Record<Purpose, number>>('SELECT codes, notices FROM sms_day WHERE day = ?', [day]);
    return { budget, keptForCodes: Math.ceil((budget * smsPercentForCodes) / 100), codes: 0, notices: 0, ...spent };
  }

  private record(spendings: Spending[]): Promise<boolean[]> {
    const day = today();
    return this.database.transaction(async (tx) => {
      // Creates the day's row or locks it.
      await tx.run('INSERT INTO sms_day VALUES (?, 0, 0) ON DUPLICATE KEY UPDATE day = day', [day]);
      const usage = await this.usage(tx, day);
      const granted = spendings.map(({ purpose, count }) => {
        const codes = purpose === 'codes' ? usage.codes : Math.max(usage.codes, usage.keptForCodes);
        if (count > 0 && codes + usage.notices >= usage.budget) return false;
        usage[purpose] = Math.max(usage[purpose] + count, 0);
        return true;
      });
      await tx.run('UPDATE sms_day SET codes = ?, notices = ? WHERE day = ?', [usage.codes, usage.notices, day]);
      return granted;
    });
  }
}

function today(): string {
  return DateTime.now().setZone('UTC+8').toFormat('yyyy-MM-dd');
}
