import { refusal, Refusal } from '@frontrow/contracts';
import type { Message } from '@frontrow/contracts/messaging';
import { Database, Grouper, type Transaction } from '@frontrow/database';
import { inTrace } from '@frontrow/service';
import { Injectable } from '@nestjs/common';
import { bulkhead } from 'cockatiel';

export type GroupWork<Item> = (tx: Transaction, items: Item[]) => Promise<unknown>;

interface Member<Item = unknown> {
  message: Message;
  item: Item;
}

/** Half the pool, so that requests still find a connection. */
const TRANSACTIONS_AT_ONCE = 5;

const alreadyHandled = refusal('ALREADY_HANDLED', 409, 'The message has been handled.');

/** The record of what each handler has done, which is written in the same transaction as the deed. */
@Injectable()
export class HandledMessages {
  private readonly turns = bulkhead(TRANSACTIONS_AT_ONCE, Infinity);
  private readonly groupers = new Map<string, Grouper<Member, boolean>>();

  constructor(private readonly database: Database) {}

  async alone(handler: string, message: Message, work: (tx: Transaction) => Promise<unknown>): Promise<void> {
    await this.turns.execute(() => inTrace({ id: message.traceId }, () => this.record(handler, [message], work)));
  }

  /** A message that its group did not handle is tried alone, so a repeat or a faulty one spoils no other. */
  async together<Item>(handler: string, message: Message, item: Item, work: GroupWork<Item>): Promise<void> {
    let grouper = this.groupers.get(handler);
    if (!grouper) {
      grouper = new Grouper((members) => this.recordGroup(handler, members as Member<Item>[], work));
      this.groupers.set(handler, grouper);
    }
    if (!(await grouper.submit({ message, item }))) await this.alone(handler, message, (tx) => work(tx, [item]));
  }

  private async recordGroup<Item>(handler: string, waiting: Member<Item>[], work: GroupWork<Item>): Promise<boolean[]> {
    const members = [...new Map(waiting.map((member) => [member.message.key, member])).values()];
    const messages = members.map(({ message }) => message);
    const items = members.map(({ item }) => item);
    const isDone = await this.record(handler, messages, (tx) => work(tx, items)).catch(() => false);
    return waiting.map((member) => isDone && members.includes(member));
  }

  /** Does nothing, and returns false, if any of the messages has been handled. */
  protected async record(
    handler: string,
    messages: Message[],
    work: (tx: Transaction) => Promise<unknown>,
  ): Promise<boolean> {
    const repeat = await this.database.transaction(async (tx) => {
      // A simultaneous repeat waits on its row until the first commits or rolls back.
      const rows = messages.map(({ id }) => [id, handler]);
      if ((await tx.run('INSERT IGNORE INTO handled_message VALUES ?', [rows])) < rows.length) return alreadyHandled();
      const outcome = await work(tx);
      if (outcome instanceof Refusal) throw new Error(`${handler} met a refusal: ${outcome.code}`);
      return undefined;
    });
    return !repeat;
  }
}
