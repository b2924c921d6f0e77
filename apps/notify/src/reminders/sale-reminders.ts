import { notFound, type Refusal } from '@frontrow/contracts';
import { tooLateToRemind, type SaleReminder } from '@frontrow/contracts/notify';
import { Database } from '@frontrow/database';
import { Policy, Pushes } from '@frontrow/service';
import { Injectable } from '@nestjs/common';
import { ShowCopies } from '../shows/show-copies';

/** The rows outlast the sale, as its measure of demand. */
@Injectable()
export class SaleReminders {
  constructor(
    private readonly database: Database,
    private readonly shows: ShowCopies,
    private readonly policy: Policy,
    private readonly pushes: Pushes,
  ) {}

  async read(showId: string, accountId: string): Promise<SaleReminder> {
    const sql = 'SELECT 1 FROM sale_reminder WHERE showId = ? AND accountId = ?';
    return { wanted: (await this.database.row(sql, [showId, accountId])) !== undefined };
  }

  async add(showId: string, accountId: string): Promise<SaleReminder | Refusal> {
    const show = await this.shows.find(showId);
    if (show?.status !== 'published') return notFound();
    const { saleReminderMs } = this.policy.settings;
    if (show.sale && Date.parse(show.sale.opensAt) - saleReminderMs <= Date.now()) return tooLateToRemind();
    await this.database.run('INSERT IGNORE INTO sale_reminder VALUES (?, ?)', [showId, accountId]);
    this.pushes.nudge('follows', [accountId]);
    return { wanted: true };
  }

  async remove(showId: string, accountId: string): Promise<SaleReminder> {
    await this.database.run('DELETE FROM sale_reminder WHERE showId = ? AND accountId = ?', [showId, accountId]);
    this.pushes.nudge('follows', [accountId]);
    return { wanted: false };
  }
}
