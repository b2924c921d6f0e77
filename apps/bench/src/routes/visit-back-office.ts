import { randomUUID } from 'node:crypto';
import { exportRoutesOf, type ExportJob } from '@frontrow/contracts/exports';
import * as notify from '@frontrow/contracts/notify';
import * as order from '@frontrow/contracts/order';
import * as payment from '@frontrow/contracts/payment';
import { exportScans } from '@frontrow/contracts/ticket';
import { eventually } from '@frontrow/e2e/support/eventually';
import { attemptNoOf } from '@frontrow/payment/channels/merchant-numbers';
import { wechatStatementLines } from '@frontrow/sandbox';
import { newId } from '@frontrow/secrets';
import type { Tour } from './tour';

/** Long before any order, so that the work which these requests start does not run under the other timings. */
const QUIET = { day: '2020-01-15', month: '2020-01' };

export async function visitFinance(tour: Tour): Promise<void> {
  const { day, month } = QUIET;
  const [attemptNo, atMs] = [attemptNoOf(newId()), Date.parse(day)];
  const stranger = { attemptNo, transactionId: attemptNo, amountFen: 100, feeFen: 1, atMs, createdAtMs: atMs };
  const body = Buffer.from(
    [...wechatStatementLines([{ ...stranger, subject: 'Unknown', product: 'native' }])].join(''),
  );
  await tour.visit(payment.uploadStatement, { query: { channel: 'wechat', day }, body });
  const differences = await tour.arena.admin.expect(payment.listDifferences, { query: { day, status: ['open'] } });
  await tour.visit(payment.resolveDifference, { params: { differenceId: differences.items[0]?.id } });
  await tour.visit(payment.requestReconciliation, { body: { day } });
  await tour.visit(payment.lockLedger, { body: { month } });
  await tour.make('outsidePaymentId', payment.recordOutsidePayment, { body: { reference: randomUUID() } });
  await tour.visit(payment.decideOutsidePayment, { as: tour.arena.actors.staff('finance') });
}

/** Each export is waited for, so that it does not run under the other timings. */
export async function visitExports(tour: Tour): Promise<void> {
  const { day, month } = QUIET;
  const as = tour.arena.actors.staff('administrator');
  const download = async (job?: ExportJob): Promise<void> => {
    if (!job) return;
    const [routes, params] = [exportRoutesOf(job.app), { exportId: job.id }];
    await eventually(() => as.expect(routes.download, { params }));
    for (const route of [routes.read, routes.download]) await tour.visit(route, { params, as });
  };
  await download(await tour.visit(payment.exportTakings, { body: { from: day, to: day }, as }));
  for (const route of [payment.exportJournal, payment.exportDifferences]) {
    await download(await tour.visit(route, { body: { month }, as }));
  }
  const ofShow = [order.exportOrders, order.exportAttendees, order.exportUnmaskedAttendees, exportScans];
  for (const route of [order.exportFapiao, ...ofShow]) await download(await tour.visit(route, { as }));
}

export async function visitNotices(tour: Tour): Promise<void> {
  tour.known.url = `${tour.arena.sandboxUrl}/webhook`;
  await tour.make('webhookId', notify.createWebhook);
  await tour.walk(notify.changeWebhook, notify.testWebhook, notify.listWebhookPosts, notify.deleteWebhook);
  const kind = (await tour.visit(notify.listNoticeKinds))?.items[0]?.kind;
  await tour.visit(notify.chooseTemplates, { params: { kind } });
  await tour.walk(notify.changeSaleReminder, notify.messageHolders);
}
