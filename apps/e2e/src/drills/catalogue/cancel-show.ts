import { cancelShow, type Show } from '@frontrow/contracts/match';
import { readRefundProgress, type RefundProgress } from '@frontrow/contracts/order';
import { readRefundQueues } from '@frontrow/contracts/payment';
import { changeSettings, defaultSettings } from '@frontrow/contracts/user';
import { Facts } from '@frontrow/promises';
import { Buyer } from '../../support/buy';
import { eventually } from '../../support/eventually';
import { createShowOnSale } from '../../support/shows';
import { stadiumLayout } from '../../support/stadium';
import { ChannelBooks } from '../checker/channel-books';
import { auditStage } from '../checker/check-promises';
import type { Drill, Outcome, Run, Violation } from '../runner/drill';
import type { DrillStage } from '../runner/drill-stage';
import { killAndRestart } from './outage';

const ORDERS = 5000;
/** They pay as the show is cancelled, so that some are paid and not yet issued. */
const LATE_PAYERS = 300;
const FANS_AT_ONCE = 32;
/** The channels take some 80 refunds a second, and a lost callback is asked about after a minute. */
const PATIENCE_MS = 600_000;

export const showCancelled: Drill = {
  name: 'cancel-show',
  summary: 'cancels a show of 5,000 paid orders, with kill -9 and a low balance in the middle',
  only: 'box',
  orders: ORDERS,
  async run(run) {
    const { stage, random } = run;
    const { holdTtlMs, orderTtlMs } = defaultSettings;
    await stage.admin.expect(changeSettings, { body: { changes: { holdTtlMs, orderTtlMs } } });
    const { show } = await createShowOnSale(stage, { plan: stadiumLayout(ORDERS) });
    const params = { showId: show.id };
    const until = (isSo: (progress: RefundProgress) => boolean): Promise<RefundProgress> =>
      eventually(async () => {
        const progress = await stage.admin.expect(readRefundProgress, { params });
        if (!isSo(progress)) throw new Error(`The cancellation stands at ${JSON.stringify(progress)}`);
        return progress;
      }, PATIENCE_MS);

    const lateLinks = await sellOut(stage, show);
    await Promise.all(lateLinks.map((link) => stage.sandbox.pay(link)));
    await stage.admin.expect(cancelShow, { params });
    const cancelledAt = Date.now();
    const { ordersWoundUp: woundUpAtKill } = await until(({ ordersWoundUp }) => ordersWoundUp >= ORDERS / 5);
    await killAndRestart(stage.copy('box'), random);

    await until(({ refunded }) => refunded >= ORDERS / 5);
    await runDry(stage);
    const { refunded: refundedAtKill } = await until(({ refunded }) => refunded >= ORDERS / 2);
    await killAndRestart(stage.copy('box'), random);
    await until(({ refunded, refunds }) => refunded >= ORDERS && refunded === refunds);
    const refundSeconds = Math.round((Date.now() - cancelledAt) / 1000);

    const { violations, orders, figures } = await checkOrders(run, show);
    violations.push(...(await auditStage(run, run.recoveryLimitMs)));
    return { violations, orders, figures: { ...figures, woundUpAtKill, refundedAtKill, refundSeconds } };
  },
};

/** Returns the payment links of the late payers. */
async function sellOut(stage: DrillStage, show: Show): Promise<string[]> {
  const lateLinks: string[] = [];
  const seats = Array.from({ length: ORDERS }).keys();
  const buyInTurn = async (): Promise<void> => {
    for (const seat of seats) {
      const buyer = new Buyer(stage, show);
      const order = await buyer.order(await eventually(() => buyer.hold({ seats: [seat] })));
      const link = await buyer.paymentLink(order, seat % 2 ? 'wechat' : 'alipay');
      if (seat < ORDERS - LATE_PAYERS) await stage.sandbox.pay(link);
      else lateLinks.push(link);
    }
  };
  await Promise.all(Array.from({ length: FANS_AT_ONCE }, buyInTurn));
  return lateLinks;
}

/** Empties the merchant's balance until the console reports the pause. */
async function runDry({ sandbox, admin }: DrillStage): Promise<void> {
  await sandbox.setFaults({ lowBalance: true });
  await eventually(async () => {
    const { queues } = await admin.expect(readRefundQueues);
    if (!queues.some(({ lowBalanceSince }) => lowBalanceSince)) throw new Error('No channel has paused.');
  }).finally(() => sandbox.setFaults({ lowBalance: false }));
}

async function checkOrders({ stage }: Run, show: Show): Promise<Outcome> {
  const books = new ChannelBooks(await stage.sandbox.ledger());
  const violations: Violation[] = [];
  let [orders, neverIssued] = [0, 0];
  for await (const purchase of new Facts(stage.facts).purchases()) {
    const { orderId, order, issue, money } = purchase;
    if (order?.showId !== show.id) continue;
    const tickets = issue?.lines.flatMap((line) => line.tickets) ?? [];
    const refundsFen = money?.refunds.map(({ amountFen }) => amountFen) ?? [];
    orders++;
    if (tickets.length === 0) neverIssued++;
    if (tickets.some(({ live }) => live)) {
      violations.push({ promise: 'money-adds-up', detail: `Order ${orderId} still has a live ticket` });
    }
    if (refundsFen.length !== 1 || refundsFen[0] !== order.totalFen) {
      violations.push({ promise: 'once', detail: `Order ${orderId} paid ${order.totalFen} and got [${refundsFen}]` });
    }
    violations.push(...books.check(purchase));
  }
  if (neverIssued === 0) throw new Error('Every order had been issued before the cancellation.');
  return { violations, orders, figures: { neverIssued } };
}
