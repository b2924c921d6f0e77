import { randomUUID } from 'node:crypto';
import * as notify from '@frontrow/contracts/notify';
import * as order from '@frontrow/contracts/order';
import * as payment from '@frontrow/contracts/payment';
import { eventually } from '@frontrow/e2e/support/eventually';
import { wechatStatementLines } from '@frontrow/sandbox';
import type { Tour } from './tour';

/** Long before any order, so that the work which these requests start does not run under the other timings. */
const QUIET = { day: '2020-01-15', month: '2020-01' };

export async function visitFinance(tour: Tour): Promise<void> {
  const { day, month } = QUIET;
  const body = Buffer.from([...wechatStatementLines([])].join(''));
  await tour.visit(payment.uploadStatement, { query: { channel: 'wechat', day }, body });
  await tour.visit(payment.requestReconciliation, { body: { day } });
  await tour.visit(payment.lockLedger, { body: { month } });
  await tour.make('outsidePaymentId', payment.recordOutsidePayment, { body: { reference: randomUUID() } });
  await tour.visit(payment.decideOutsidePayment, { as: tour.arena.actors.staff('finance') });

  const as = tour.arena.actors.staff('finance');
  const download = async (
    exportId = '',
    read = payment.readPaymentExport,
    file = payment.downloadPaymentExport,
  ): Promise<void> => {
    const params = { exportId };
    await eventually(() => as.expect(file, { params }));
    for (const route of [read, file]) await tour.visit(route, { params, as });
  };
  await download((await tour.visit(payment.exportTakings, { body: { from: day, to: day }, as }))?.id);
  await download((await tour.visit(payment.exportJournal, { body: { month }, as }))?.id);
  await download((await tour.visit(payment.exportDifferences, { body: { month }, as }))?.id);
  await download((await tour.visit(order.exportFapiao, { as }))?.id, order.readOrderExport, order.downloadOrderExport);
}

export async function visitNotices(tour: Tour): Promise<void> {
  tour.known.url = `${tour.arena.sandboxUrl}/webhook`;
  await tour.make('webhookId', notify.createWebhook);
  await tour.walk(notify.changeWebhook, notify.testWebhook, notify.listWebhookPosts, notify.deleteWebhook);
  const kind = (await tour.visit(notify.listNoticeKinds))?.items[0]?.kind;
  await tour.visit(notify.chooseTemplates, { params: { kind } });
  await tour.walk(notify.changeSaleReminder, notify.messageHolders);
}
