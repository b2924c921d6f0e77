import { refundAnyOrder } from '@frontrow/contracts/order';
import { listFailedRefunds, requestNightlyPass, retryRefund } from '@frontrow/contracts/payment';
import { releaseQuarantinedSeat } from '@frontrow/contracts/ticket';
import { Buyer } from '@frontrow/e2e/support/buy';
import { eventually } from '@frontrow/e2e/support/eventually';
import { createShowOnSale } from '@frontrow/e2e/support/shows';
import type { History } from '../runner/history';
import type { Tour } from './tour';

/** What finance does when a refund has failed or a seat's owner is in doubt. */
export async function visitMishaps(tour: Tour, history: History, stadiumId: string): Promise<void> {
  const { arena } = tour;
  const { show } = await createShowOnSale(arena);
  const { order } = await new Buyer(arena, show).buy({ seats: [0] }, 'wechat');
  await arena.sandbox.setFaults({ refundOutcome: 'abnormal', refundDelayMs: 0 });
  const body = { lineIds: order.lines.map(({ id }) => id), feePercent: 0 };
  await tour.visit(refundAnyOrder, { params: { orderId: order.id }, body });
  const refundId = await eventually(async () => {
    const failed = (await arena.admin.expect(listFailedRefunds)).items.find(({ orderId }) => orderId === order.id);
    if (!failed) throw new Error('The refund has not failed.');
    return failed.id;
  });
  await tour.visit(retryRefund, { params: { refundId } });

  await history.quarantine(stadiumId, 0);
  await tour.visit(releaseQuarantinedSeat, { body: { showId: stadiumId, seat: 0 } });
  await tour.visit(requestNightlyPass);
}
