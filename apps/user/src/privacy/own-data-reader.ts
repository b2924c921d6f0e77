import { notFound, type Refusal } from '@frontrow/contracts';
import { readAccountNotices } from '@frontrow/contracts/notify';
import { readAccountOrders } from '@frontrow/contracts/order';
import { readAccountTickets } from '@frontrow/contracts/ticket';
import type { Consent, OwnData } from '@frontrow/contracts/user';
import { Database } from '@frontrow/database';
import { Peers, type FanCaller } from '@frontrow/service';
import { Injectable } from '@nestjs/common';
import { Accounts } from '../accounts/accounts';
import { Attendees } from '../attendees/attendees';
import { Memberships } from '../membership/memberships';
import { Restrictions } from '../risk/restrictions';
import { Sessions } from '../sessions/sessions';

/** Whole or not at all. People on orders stay masked, because a transfer puts somebody else's there. */
@Injectable()
export class OwnDataReader {
  constructor(
    private readonly database: Database,
    private readonly accounts: Accounts,
    private readonly attendees: Attendees,
    private readonly sessions: Sessions,
    private readonly memberships: Memberships,
    private readonly restrictions: Restrictions,
    private readonly peers: Peers,
  ) {}

  async read(fan: FanCaller): Promise<OwnData | Refusal> {
    const [account] = await this.accounts.contacts([fan.id]);
    if (!account) return notFound();
    const params = { accountId: fan.id };
    const [{ orders, fapiao }, { tickets }, { notices }] = await Promise.all([
      this.peers.expect(readAccountOrders, { params }),
      this.peers.expect(readAccountTickets, { params }),
      this.peers.expect(readAccountNotices, { params }),
    ]);
    return {
      exportedAt: new Date().toISOString(),
      account,
      attendees: (await this.attendees.read(this.database, fan.id)).map(({ id, person }) => ({ id, ...person })),
      consents: await this.consents(fan.id),
      devices: await this.sessions.list(fan),
      membership: await this.memberships.read(fan.id),
      restrictions: await this.restrictions.onAccount(fan.id),
      orders,
      fapiao,
      tickets,
      notices,
    };
  }

  async consents(accountId: string): Promise<Consent[]> {
    const rows = await this.database.rows<Omit<Consent, 'givenAt'> & { givenAt: Date }>(
      'SELECT attendeeId, version, givenAt FROM consent WHERE accountId = ? ORDER BY givenAt',
      [accountId],
    );
    return rows.map((row) => ({ ...row, givenAt: row.givenAt.toISOString() }));
  }
}
