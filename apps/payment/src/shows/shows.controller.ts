import { showChanged, type Show } from '@frontrow/contracts/match';
import { On, type Delivery } from '@frontrow/messaging';
import { Controller } from '@nestjs/common';

@Controller()
export class ShowsController {
  /** Any change has the show's revenue looked at again, since it may have been postponed or cancelled. */
  @On(showChanged)
  copy({ id, version, title, status, endsAt }: Show, delivery: Delivery): Promise<void> {
    const facts = [version, title.zh, title.en, status === 'published' ? new Date(endsAt) : null];
    return delivery.once(async (tx) => {
      await tx.run('INSERT IGNORE INTO show_copy (version, titleZh, titleEn, playedAt, id) VALUES (?, ?)', [facts, id]);
      await tx.run(
        `UPDATE show_copy SET version = ?, titleZh = ?, titleEn = ?, playedAt = ?, reviewedAt = NULL
         WHERE id = ? AND version < ?`,
        [...facts, id, version],
      );
    });
  }
}
