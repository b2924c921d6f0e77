import { Refusal } from '@frontrow/contracts';
import type { Message } from '@frontrow/contracts/messaging';
import type { Database, Transaction } from '@frontrow/database';

/** One message in the hands of one handler. */
export class Delivery {
  /** Whether the message is on record as handled, now or earlier. */
  isRecorded = false;

  constructor(
    readonly message: Message,
    private readonly handler: string,
    private readonly database: Database,
  ) {}

  /** Runs `work` in the transaction that records the message as handled, unless it already has been. */
  async once(work: (tx: Transaction) => Promise<unknown>): Promise<void> {
    await this.database.transaction(async (tx) => {
      // A simultaneous repeat waits on this row until the first commits or rolls back.
      const isFirst = await tx.run('INSERT IGNORE INTO handled_message VALUES (?, ?)', [this.message.id, this.handler]);
      const outcome = isFirst ? await work(tx) : undefined;
      if (outcome instanceof Refusal) throw new Error(`${this.handler} met a refusal: ${outcome.code}`);
    });
    this.isRecorded = true;
  }
}
