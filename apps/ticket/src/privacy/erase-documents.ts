import { documentsErased } from '@frontrow/contracts/ticket';
import { erasedPerson } from '@frontrow/contracts/user';
import { Database, inBatches } from '@frontrow/database';
import { Outbox } from '@frontrow/messaging';
import { Keyring } from '@frontrow/secrets';
import { DAY_MS, Job, Policy } from '@frontrow/service';
import { Injectable } from '@nestjs/common';
import { sealDetails } from '../comps/comp-row';

/** Decides when a show's documents go. The show is marked last, so an erasure that is cut short is done again. */
@Injectable()
export class EraseDocuments {
  constructor(
    private readonly database: Database,
    private readonly policy: Policy,
    private readonly outbox: Outbox,
    private readonly keyring: Keyring,
  ) {}

  @Job({ everyMs: 600_000 })
  run(): Promise<void> {
    return this.eraseDueAt(Date.now());
  }

  async eraseDueAt(nowMs: number): Promise<void> {
    // A newly started instance has only the defaults, and must not erase by them.
    await this.policy.follow();
    const endedByMs = nowMs - this.policy.settings.documentsKeptDays * DAY_MS;
    const shows = await this.database.rows<{ id: string; endsAt: string; erasedFor: Date | null }>(
      `SELECT id, JSON_UNQUOTE(JSON_EXTRACT(snapshot, '$.endsAt')) AS endsAt,
         (SELECT MAX(endsAt) FROM erased_show WHERE showId = show_copy.id) AS erasedFor FROM show_copy`,
    );
    for (const { id, erasedFor, ...show } of shows) {
      const endsAt = new Date(show.endsAt);
      if (endsAt.getTime() <= endedByMs && (!erasedFor || erasedFor < endsAt)) await this.erase(id, endsAt);
    }
  }

  /** A line's own id takes the place of its hash: still unique, as the keys need, and saying nothing. */
  private async erase(showId: string, endsAt: Date): Promise<void> {
    const lines = await this.database.rows<{ id: string }>('SELECT id FROM line WHERE showId = ?', [showId]);
    for (const ids of inBatches(lines.map(({ id }) => id))) {
      const sql = 'UPDATE line SET documentHash = id, attendee = ? WHERE id IN (?)';
      await this.database.run(sql, [JSON.stringify(erasedPerson), ids]);
    }
    await this.database.transaction(async (tx) => {
      await tx.run('UPDATE line_change SET sealedPerson = NULL WHERE showId = ?', [showId]);
      await tx.run('UPDATE comp SET sealedDetails = ? WHERE showId = ?', [sealDetails(this.keyring, {}), showId]);
      await tx.run('INSERT IGNORE INTO erased_show VALUES (?, ?)', [showId, endsAt]);
      this.outbox.add(tx, [documentsErased.of(showId, { showId })]);
    });
  }
}
