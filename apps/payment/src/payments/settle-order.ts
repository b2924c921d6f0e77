import type { Settlement } from '@frontrow/contracts/payment';
import { Database } from '@frontrow/database';
import { Injectable } from '@nestjs/common';
import { timeout, TimeoutStrategy } from 'cockatiel';
import { AskChannel } from './ask-channel';
import { ATTEMPT_COLUMNS, type Attempt } from './payment.entity';

/** Three slow calls to a channel would outlast the caller's deadline. They go on, and their result is recorded. */
const patience = timeout(4000, TimeoutStrategy.Aggressive);

@Injectable()
export class SettleOrder {
  constructor(
    private readonly database: Database,
    private readonly askChannel: AskChannel,
  ) {}

  async run(orderId: string): Promise<Settlement['outcome']> {
    const before = await this.attemptsOf(orderId);
    const open = before.filter(({ status }) => status === 'started');
    await Promise.allSettled(open.map((attempt) => patience.execute(() => this.askChannel.settle(attempt))));

    // The answer comes from the rows, which also show a callback that arrived meanwhile.
    const statuses = (open.length > 0 ? await this.attemptsOf(orderId) : before).map(({ status }) => status);
    if (statuses.includes('captured')) return 'captured';
    return statuses.includes('started') ? 'unknown' : 'unpaid';
  }

  private attemptsOf(orderId: string): Promise<Attempt[]> {
    return this.database.rows(`SELECT ${ATTEMPT_COLUMNS} FROM payment WHERE orderId = ?`, [orderId]);
  }
}
