import { Refusal } from '@frontrow/contracts';
import { resendOrderEvents } from '@frontrow/contracts/order';
import { paymentCaptured, type Evidence } from '@frontrow/contracts/payment';
import { quarantineSeat } from '@frontrow/contracts/ticket';
import { Database } from '@frontrow/database';
import { Outbox } from '@frontrow/messaging';
import type { Finding } from '@frontrow/promises';
import { Peers } from '@frontrow/service';
import { Injectable } from '@nestjs/common';
import { Payment } from '../payments/payment.entity';

/** Does only what is safe whatever the truth: sends an event again, or takes a seat off sale. */
@Injectable()
export class Repairs {
  constructor(
    private readonly database: Database,
    private readonly outbox: Outbox,
    private readonly peers: Peers,
  ) {}

  /** Says what was done, if anything. */
  async attempt(finding: Finding): Promise<Pick<Evidence, 'repair' | 'place'>> {
    switch (finding.kind) {
      case 'captured_but_unpaid':
      case 'extra_capture_kept':
        await this.resendCapture(finding.paymentId);
        return { repair: 'resent' };
      case 'paid_without_tickets':
      case 'refund_not_recorded':
      case 'hold_overdue': {
        if (!finding.orderId) return {};
        const answer = await this.peers.call(resendOrderEvents, { params: { orderId: finding.orderId } });
        return answer instanceof Refusal ? {} : { repair: 'resent' };
      }
      case 'seat_with_two_owners':
      case 'seat_without_owner':
      case 'ticket_without_seat':
      case 'hold_without_seat': {
        const body = { showId: finding.showId, seat: finding.seat };
        return { repair: 'quarantined', place: await this.peers.expect(quarantineSeat, { body }) };
      }
      default:
        return {};
    }
  }

  private resendCapture(paymentId: string): Promise<void> {
    return this.database.transaction(async (tx) => {
      const { orderId, channel, amountFen, paidAt } = await tx.manager.findOneByOrFail(Payment, { id: paymentId });
      if (!paidAt) return;
      const capture = { paymentId, orderId, channel, amountFen, paidAt: paidAt.toISOString() };
      this.outbox.add(tx, [paymentCaptured.of(orderId, capture)]);
    });
  }
}
