import { holdsLeftUnpaid } from '@frontrow/contracts/user';
import type { Transaction } from '@frontrow/database';
import { Outbox } from '@frontrow/messaging';
import { Policy } from '@frontrow/service';
import { Injectable } from '@nestjs/common';
import { EndHolds } from '../holds/end-holds';
import type { HoldRow } from '../holds/hold-row';

/** Tells `user`, which counts towards a cooling-off, of holds that kept seats from others and came to nothing. */
@Injectable()
export class ReportUnpaid {
  constructor(
    private readonly endHolds: EndHolds,
    private readonly outbox: Outbox,
    private readonly policy: Policy,
  ) {}

  onModuleInit(): void {
    this.endHolds.onEnd(async (tx, showId, ended, action) => {
      if (action !== 'refund') this.report(tx, showId, ended);
    });
  }

  /** Giving seats back in the first half of a hold, before ordering, is a change of mind and does not count. */
  private report(tx: Transaction, showId: string, ended: HoldRow[]): void {
    const halfTimeLeft = Date.now() + this.policy.settings.holdTtlMs / 2;
    const kept = ended.filter(({ orderId, expiresAt }) => orderId !== null || expiresAt.getTime() < halfTimeLeft);
    const accountIds = kept.flatMap(({ accountId }) => accountId ?? []);
    if (accountIds.length > 0) this.outbox.add(tx, [holdsLeftUnpaid.of(showId, { accountIds })]);
  }
}
