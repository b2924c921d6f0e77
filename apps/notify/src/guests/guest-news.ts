import { readGuestPhones } from '@frontrow/contracts/ticket';
import { Database, inBatches, type Transaction } from '@frontrow/database';
import { Job, Peers } from '@frontrow/service';
import { Injectable } from '@nestjs/common';
import type { Content, StoredContent } from '../kinds/wording';
import { Notices } from '../notices/notices';

type GuestNewsRow = StoredContent & { broadcastId: string; showId: string };

/** The guests' part of a broadcast. It has a job of its own, so that holders never wait for `ticket`'s phones. */
@Injectable()
export class GuestNews {
  constructor(
    private readonly database: Database,
    private readonly notices: Notices,
    private readonly peers: Peers,
  ) {}

  async add(tx: Transaction, broadcastId: string, showId: string, { kind, params }: Content): Promise<void> {
    await tx.run('INSERT INTO guest_news VALUES (?)', [[broadcastId, showId, kind, JSON.stringify(params)]]);
  }

  @Job({ everyMs: 1000 })
  async spread(): Promise<void> {
    for (const news of await this.database.rows<GuestNewsRow>('SELECT * FROM guest_news ORDER BY broadcastId')) {
      const { broadcastId, showId } = news;
      const { items: guests } = await this.peers.expect(readGuestPhones, { params: { showId } });
      await this.database.transaction(async (tx) => {
        if (!(await tx.run('DELETE FROM guest_news WHERE broadcastId = ?', [broadcastId]))) return;
        for (const batch of inBatches(guests)) await this.notices.tellGuests(tx, batch, news, { broadcastId });
        await tx.run('UPDATE broadcast SET reached = reached + ? WHERE id = ?', [guests.length, broadcastId]);
      });
    }
  }
}
