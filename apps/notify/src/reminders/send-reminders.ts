import type { Show } from '@frontrow/contracts/match';
import { Database } from '@frontrow/database';
import { Job, Policy } from '@frontrow/service';
import { Injectable } from '@nestjs/common';
import { Broadcasts } from '../broadcasts/broadcasts';
import { timeIn } from '../kinds/wording';

const OCCASIONS = [
  { kind: 'sale_reminder', audience: 'sale_reminder', time: 'opensAt', mark: 'remindedOfSale', lead: 'saleReminderMs' },
  { kind: 'show_reminder', audience: 'holder', time: 'doorsAt', mark: 'remindedOfDoors', lead: 'showReminderMs' },
] as const;

/** Each time is announced once, so a sale or show that moves is announced again. */
@Injectable()
export class SendReminders {
  constructor(
    private readonly database: Database,
    private readonly broadcasts: Broadcasts,
    private readonly policy: Policy,
  ) {}

  @Job({ everyMs: 2000 })
  run(): Promise<void> {
    return this.database.transaction(async (tx) => {
      for (const { kind, audience, time, mark, lead } of OCCASIONS) {
        const due = await tx.rows<{ body: Show; at: Date }>(
          `SELECT body, ${time} AS at FROM show_copy
           WHERE ${time} BETWEEN ? AND ? AND NOT ${mark} <=> ${time} FOR UPDATE SKIP LOCKED`,
          [new Date(), new Date(Date.now() + this.policy.settings[lead])],
        );
        for (const { body, at } of due) {
          const { id: showId, title, venueName, timeZone } = body;
          const params = { showId, show: title, venue: venueName, time: timeIn(timeZone, at.toISOString()) };
          await this.broadcasts.start(tx, showId, audience, { kind, params }, at);
          await tx.run(`UPDATE show_copy SET ${mark} = ${time} WHERE id = ?`, [showId]);
        }
      }
    });
  }
}
