import { Refusal } from '@frontrow/contracts';
import { Database } from '@frontrow/database';
import { Injectable } from '@nestjs/common';
import { BeginRefund } from '../refunds/begin-refund';
import { FinishRefund } from '../refunds/finish-refund';

/** A staff refund without a fee. It is marked first, so that its buyer is told why, whoever finishes the refund. */
@Injectable()
export class ReclaimDocument {
  constructor(
    private readonly database: Database,
    private readonly beginning: BeginRefund,
    private readonly finishing: FinishRefund,
  ) {}

  async run(refundId: string, orderId: string, lineId: string, note: string): Promise<Refusal | undefined> {
    await this.database.run('INSERT IGNORE INTO reclaimed_line SELECT id, ? FROM order_line WHERE id = ?', [
      refundId,
      lineId,
    ]);
    const wish = { reason: 'staff' as const, lineIds: [lineId], feePercent: 0, note };
    const begun = await this.beginning.run(refundId, orderId, wish);
    return begun instanceof Refusal ? begun : this.finishing.run(begun);
  }
}
