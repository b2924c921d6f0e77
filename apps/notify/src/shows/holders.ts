import type { OrderIssue } from '@frontrow/contracts/ticket';
import type { Transaction } from '@frontrow/database';
import { Injectable } from '@nestjs/common';

/** Who holds each line of a show. A line that nobody holds keeps its row, so that late news cannot bring it back. */
@Injectable()
export class Holders {
  /** Returns whether any of the lines is news. */
  async add(tx: Transaction, { showId, accountId, lineIds }: OrderIssue): Promise<boolean> {
    if (lineIds.length === 0) return false;
    return (await tx.run('INSERT IGNORE INTO holder VALUES ?', [lineIds.map((id) => [id, showId, accountId])])) > 0;
  }

  /** To another account, or to nobody. */
  async reassign(tx: Transaction, showId: string, lineIds: string[], accountId: string | null): Promise<void> {
    if (lineIds.length === 0) return;
    await tx.run('REPLACE INTO holder VALUES ?', [lineIds.map((id) => [id, showId, accountId])]);
  }
}
