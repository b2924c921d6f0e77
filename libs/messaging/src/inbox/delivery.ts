import type { Message } from '@frontrow/contracts/messaging';
import type { Transaction } from '@frontrow/database';
import type { GroupWork, HandledMessages } from './handled-messages';

/** One message in the hands of one handler. */
export class Delivery {
  /** Whether the message is on record as handled, now or earlier. */
  isRecorded = false;

  constructor(
    readonly message: Message,
    private readonly handler: string,
    private readonly handled: HandledMessages,
  ) {}

  /** Runs `work` in the transaction that records the message as handled, unless it already has been. */
  async once(work: (tx: Transaction) => Promise<unknown>): Promise<void> {
    await this.handled.alone(this.handler, this.message, work);
    this.isRecorded = true;
  }

  /**
   * The same for a busy handler: messages that arrive together share a transaction, and `work` gets the items of all.
   * No two of them have the same key. `work` must be the same for every message, so all that differs goes in `item`.
   */
  async onceInGroup<Item>(item: Item, work: GroupWork<Item>): Promise<void> {
    await this.handled.together(this.handler, this.message, item, work);
    this.isRecorded = true;
  }
}
