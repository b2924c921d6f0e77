import { readNumber } from '@frontrow/payment/channels/merchant-numbers';
import type { Purchase } from '@frontrow/promises';
import type { Ledger, Trade } from '@frontrow/sandbox';
import type { Violation } from '../runner/drill';

/** The money that really moved, by the sandbox's ledger, to hold against the apps' records. */
export class ChannelBooks {
  private readonly paid = new Map<string, Trade>();
  private readonly returnedFen = new Map<string, number>();

  constructor({ trades, refunds }: Ledger) {
    for (const trade of trades) if (trade.status === 'paid') this.paid.set(idIn(trade.attemptNo), trade);
    for (const { refundNo, amountFen, status } of refunds) {
      const id = idIn(refundNo);
      if (status === 'succeeded') this.returnedFen.set(id, (this.returnedFen.get(id) ?? 0) + amountFen);
    }
  }

  /** `paymentId` is the attempt that the fan was given, of which the apps may have no capture. */
  *check({ orderId, money }: Purchase, paymentId?: string): Generator<Violation> {
    const { captures = [], refunds = [] } = money ?? {};
    const about = (promise: Violation['promise'], what: string): Violation => ({
      promise,
      detail: `Order ${orderId} ${what}`,
    });
    if (paymentId && this.paid.has(paymentId) && !captures.some(({ id }) => id === paymentId)) {
      yield about('paid-is-served', `was paid at the channel, and has no capture ${paymentId}`);
    }
    for (const { id, amountFen } of captures) {
      const takenFen = this.paid.get(id)?.amountFen ?? 0;
      if (takenFen !== amountFen) yield about('money-adds-up', `counts ${amountFen} fen; the channel took ${takenFen}`);
    }
    for (const { id, amountFen } of refunds) {
      const fen = this.returnedFen.get(id) ?? 0;
      if (fen === amountFen) continue;
      yield about(fen > amountFen ? 'once' : 'paid-is-served', `is owed ${amountFen} fen; the channel returned ${fen}`);
    }
  }
}

function idIn(merchantNumber: string): string {
  return readNumber(merchantNumber)?.id ?? merchantNumber;
}
