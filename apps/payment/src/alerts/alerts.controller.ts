import { readPage, type Page, type Refusal } from '@frontrow/contracts';
import { listFailedRefunds, readFinanceAlerts, refundNotFailed, retryRefund } from '@frontrow/contracts/payment';
import {
  readRefundQueues,
  type FailedRefund,
  type FinanceAlerts,
  type RefundQueues,
} from '@frontrow/contracts/payment';
import { Database } from '@frontrow/database';
import { Serve, type Call } from '@frontrow/service';
import { Transitions } from '@frontrow/state-machine';
import { refundLifecycle } from '@frontrow/state-machine/lifecycles';
import { Controller } from '@nestjs/common';
import { MoreThan } from 'typeorm';
import { toRefundRecord } from '../records/to-records';
import { Refund } from '../refunds/refund.entity';
import { withShowTitles } from '../shows/show-titles';
import { Alerts } from './alerts';

@Controller()
export class AlertsController {
  constructor(
    private readonly database: Database,
    private readonly transitions: Transitions,
    private readonly alerts: Alerts,
  ) {}

  @Serve(readFinanceAlerts)
  read(): Promise<FinanceAlerts> {
    return this.alerts.read();
  }

  @Serve(readRefundQueues)
  async queues(): Promise<RefundQueues> {
    return { queues: await this.alerts.queues() };
  }

  @Serve(listFailedRefunds)
  failedRefunds({ query }: Call<typeof listFailedRefunds>): Promise<Page<FailedRefund>> {
    const where = { status: 'failed', id: MoreThan(query.after ?? '') } as const;
    const read = async (take: number): Promise<FailedRefund[]> => {
      const refunds = await this.database.manager.find(Refund, { where, order: { id: 'ASC' }, take });
      return withShowTitles(this.database, refunds.map(toRefundRecord));
    };
    return readPage(query, read, ({ id }) => id);
  }

  /** The number stays, so a refund that the channel has paid after all is not paid again. */
  @Serve(retryRefund)
  async retry({ params }: Call<typeof retryRefund>): Promise<Refusal | undefined> {
    const change = { where: { id: params.refundId, status: 'failed' }, set: { dueAt: new Date() } };
    const retried = await this.database.transaction((tx) =>
      this.transitions.apply(tx, refundLifecycle, 'retry', change),
    );
    return retried ? undefined : refundNotFailed();
  }
}
