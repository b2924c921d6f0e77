import { headingOf, showChanged, type Show } from '@frontrow/contracts/match';
import { On, type Delivery } from '@frontrow/messaging';
import { Keyring } from '@frontrow/secrets';
import { Controller } from '@nestjs/common';
import { readShowCopy } from './show-copy';

@Controller()
export class ShowsController {
  constructor(private readonly keyring: Keyring) {}

  @On(showChanged)
  follow(show: Show, delivery: Delivery): Promise<void> {
    const { id, version } = show;
    const [snapshot, isCancelled] = [JSON.stringify(show), show.status === 'cancelled'];
    return delivery.once(async (tx) => {
      const row = [id, version, snapshot, isCancelled, this.keyring.currentId];
      await tx.run('INSERT INTO show_copy VALUES (?) ON DUPLICATE KEY UPDATE id = id', [row]);
      const { show: before } = await readShowCopy(tx, id);
      if (before.version >= version) return;
      const sql = 'UPDATE show_copy SET version = ?, snapshot = ?, isCancelled = ? WHERE id = ?';
      await tx.run(sql, [version, snapshot, isCancelled, id]);
      // The one change that reaches into orders: their old date would send fans to an empty venue.
      if (before.postponement?.delayMs === show.postponement?.delayMs) return;
      await tx.run('UPDATE orders SET heading = ? WHERE showId = ?', [JSON.stringify(headingOf(show)), id]);
    });
  }
}
