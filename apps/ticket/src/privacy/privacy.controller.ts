import { allItems, type Refusal } from '@frontrow/contracts';
import { checkNoSeats, readAccountTickets, type AccountTickets } from '@frontrow/contracts/ticket';
import { accountDeleted, erasedPerson, seatsHeld, ticketsLive, type AccountRef } from '@frontrow/contracts/user';
import { Database } from '@frontrow/database';
import { On, type Delivery } from '@frontrow/messaging';
import { Serve, type Call } from '@frontrow/service';
import { Transitions } from '@frontrow/state-machine';
import { waitingEntryLifecycle } from '@frontrow/state-machine/lifecycles';
import { Controller } from '@nestjs/common';
import { isOver } from '../changes/change-lines';
import { ShowCopies } from '../shows/show-copies';
import { Wallet } from '../tickets/wallet';

@Controller()
export class PrivacyController {
  constructor(
    private readonly database: Database,
    private readonly shows: ShowCopies,
    private readonly wallet: Wallet,
    private readonly transitions: Transitions,
  ) {}

  @Serve(readAccountTickets)
  async tickets({ params }: Call<typeof readAccountTickets>): Promise<AccountTickets> {
    const tickets = await allItems((query) => this.wallet.list(params.accountId, query));
    return { tickets: tickets.map(({ id, status, show, place, attendee }) => ({ id, status, show, place, attendee })) };
  }

  /** A ticket given away counts too: its refund would go to this account, and it uses up this account's cap. */
  @Serve(checkNoSeats)
  async check({ params: { accountId } }: Call<typeof checkNoSeats>): Promise<Refusal | undefined> {
    // Holds first: one that is confirmed between the two reads then shows as a line.
    const hold = await this.database.row('SELECT id FROM hold WHERE accountId = ? AND liveShowId IS NOT NULL', [
      accountId,
    ]);
    const issued = await this.database.rows<{ showId: string }>(
      `SELECT showId FROM line WHERE accountId = ? AND status = 'issued'
       UNION SELECT showId FROM line WHERE giverId = ? AND status = 'issued'`,
      [accountId, accountId],
    );
    for (const { showId } of issued) if (!isOver(await this.shows.get(showId))) return ticketsLive();
    return hold ? seatsHeld() : undefined;
  }

  @On(accountDeleted)
  forgetAccount({ accountId }: AccountRef, delivery: Delivery): Promise<void> {
    return delivery.once(async (tx) => {
      await this.transitions.apply(tx, waitingEntryLifecycle, 'leave', { where: { accountId } });
      await tx.run('UPDATE line SET documentHash = id, attendee = ? WHERE accountId = ?', [
        JSON.stringify(erasedPerson),
        accountId,
      ]);
      await tx.run('UPDATE line JOIN line_change ON lineId = line.id SET sealedPerson = NULL WHERE accountId = ?', [
        accountId,
      ]);
      // On a line that was given away, only the people before the transfer were this account's.
      await tx.run(
        `UPDATE line JOIN line_change transfer ON transfer.lineId = line.id AND transfer.kind = 'transferred'
         JOIN line_change earlier ON earlier.lineId = line.id AND earlier.revision < transfer.revision
         SET earlier.sealedPerson = NULL WHERE giverId = ?`,
        [accountId],
      );
    });
  }
}
