import type { FinanceAlerts, RefundQueue } from '@frontrow/contracts/payment';
import { Database } from '@frontrow/database';
import { readGauge } from '@frontrow/service';
import { Injectable } from '@nestjs/common';
import { Registry } from 'prom-client';
import { addDays, dayOf } from '../beijing-days';
import { PaymentChannels } from '../channels/payment-channels';

type Counts = Omit<FinanceAlerts, 'refundQueues'>;
type Queue = Omit<RefundQueue, 'lowBalanceSince'> & { lowBalanceSince: Date | null };

const gauges: Record<keyof Counts, { name: string; help: string }> = {
  openDifferences: { name: 'frontrow_open_differences', help: 'Differences that nobody has resolved' },
  overdueStatements: { name: 'frontrow_overdue_statements', help: 'Statements not reconciled a day after their day' },
  failedRefunds: { name: 'frontrow_failed_refunds', help: 'Refunds that wait for a person' },
  pendingOutsidePayments: { name: 'frontrow_pending_outside_payments', help: 'Outside payments that await approval' },
};

/** What waits for finance, for the console's banner and for monitoring. */
@Injectable()
export class Alerts {
  constructor(
    private readonly database: Database,
    private readonly channels: PaymentChannels,
    registry: Registry,
  ) {
    for (const [count, gauge] of Object.entries(gauges)) {
      readGauge(registry, gauge, async () => [{ value: (await this.counts())[count as keyof Counts] }]);
    }
    const lowBalance = { name: 'frontrow_low_balance', help: 'Whether refunds are paused', labelNames: ['channel'] };
    readGauge(registry, lowBalance, async () =>
      (await this.queues()).map(({ channel, lowBalanceSince }) => ({
        labels: { channel },
        value: lowBalanceSince ? 1 : 0,
      })),
    );
  }

  async read(): Promise<FinanceAlerts> {
    return { ...(await this.counts()), refundQueues: await this.queues() };
  }

  private async counts(): Promise<Counts> {
    const counts = await this.database.row<Counts>(
      `SELECT (SELECT COUNT(*) FROM difference WHERE status = 'open') AS openDifferences,
              (SELECT COUNT(*) FROM statement WHERE reconciledAt IS NULL AND day < ?) AS overdueStatements,
              (SELECT COUNT(*) FROM refund WHERE status = 'failed') AS failedRefunds,
              (SELECT COUNT(*) FROM outside_payment WHERE status = 'pending') AS pendingOutsidePayments`,
      [addDays(dayOf(new Date()), -1)],
    );
    return counts as Counts;
  }

  async queues(): Promise<RefundQueue[]> {
    const queues = await this.database.rows<Queue>(
      `SELECT channel, lowBalanceSince, IFNULL(count, 0) AS waitingCount, IFNULL(fen, 0) AS waitingFen
       FROM refund_lane LEFT JOIN (SELECT channel, COUNT(*) AS count, SUM(amountFen) AS fen FROM refund
                                   WHERE status = 'recorded' GROUP BY channel) waiting USING (channel)
       ORDER BY channel`,
    );
    return queues
      .filter(({ channel, waitingCount }) => waitingCount > 0 || this.channels.find(channel))
      .map((queue) => ({ ...queue, lowBalanceSince: queue.lowBalanceSince?.toISOString() ?? null }));
  }
}
