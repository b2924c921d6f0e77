import type { Transaction } from '@frontrow/database';
import { Transitions } from '@frontrow/state-machine';
import { orderLifecycle } from '@frontrow/state-machine/lifecycles';
import { Injectable } from '@nestjs/common';
import { Coupons } from '../coupons/coupons';
import { lockOrder } from '../orders/order-row';
import { RefundInFull } from '../refunds/refund-in-full';

/** Takes `ticket`'s answer to a paid order: it has tickets, or its money goes back. */
@Injectable()
export class FollowIssue {
  constructor(
    private readonly transitions: Transitions,
    private readonly refunding: RefundInFull,
    private readonly coupons: Coupons,
  ) {}

  markIssued(tx: Transaction, orderIds: string[]): Promise<number> {
    return this.transitions.apply(tx, orderLifecycle, 'issue', { where: { id: orderIds } });
  }

  async giveBack(tx: Transaction, orderId: string): Promise<void> {
    const order = await lockOrder(tx, orderId);
    const hasFailed = await this.transitions.apply(tx, orderLifecycle, 'fail', { where: { id: orderId } });
    if (hasFailed) await this.coupons.giveBack(tx, [order]);
    // The fan's own refund may have overtaken the refusal, and kept a fee.
    if (hasFailed || order.status === 'refunded') await this.refunding.run(tx, [order], 'not_issued');
  }
}
