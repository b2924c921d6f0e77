import type { Refusal } from '@frontrow/contracts';
import { checkMoneySettled } from '@frontrow/contracts/order';
import { checkNoSeats } from '@frontrow/contracts/ticket';
import { accountDeleted } from '@frontrow/contracts/user';
import { Database } from '@frontrow/database';
import { Outbox } from '@frontrow/messaging';
import { Peers } from '@frontrow/service';
import { Injectable } from '@nestjs/common';
import { Sessions } from '../sessions/sessions';

const OWN_TABLES = ['attendee', 'attended_show', 'granted_level', 'follow', 'alert_switch', 'reading_position'];

/** Orders, payments and tickets stay for the books, under an id that no longer leads to anyone. */
@Injectable()
export class DeleteAccount {
  constructor(
    private readonly database: Database,
    private readonly sessions: Sessions,
    private readonly peers: Peers,
    private readonly outbox: Outbox,
  ) {}

  async run(accountId: string): Promise<Refusal | undefined> {
    const params = { accountId };
    // Seats first: a ticket that is refunded between the two questions then shows as money in flight.
    const refusal =
      (await this.peers.call(checkNoSeats, { params })) ?? (await this.peers.call(checkMoneySettled, { params }));
    if (refusal) return refusal;
    await this.database.transaction(async (tx) => {
      await tx.run('DELETE FROM account WHERE id = ?', [accountId]);
      for (const table of OWN_TABLES) {
        await tx.run('DELETE FROM ?? WHERE accountId = ?', [table, accountId]);
      }
      await this.sessions.endAll(tx, accountId);
      this.outbox.add(tx, [accountDeleted.of(accountId, { accountId })]);
    });
    return undefined;
  }
}
