import type { DomainEvent } from '@frontrow/contracts';
import type { Message } from '@frontrow/contracts/messaging';
import type { Transaction } from '@frontrow/database';
import { newId } from '@frontrow/secrets';
import { traceId, traceIdOfOrder } from '@frontrow/service';
import { Injectable } from '@nestjs/common';
import { Broker } from '../brokers/broker';

function traceOf({ payload }: DomainEvent): string {
  return 'orderId' in payload && typeof payload.orderId === 'string' ? traceIdOfOrder(payload.orderId) : traceId();
}

/** An event is recorded in the transaction that makes it true. That row is the record; the broker is a short cut. */
@Injectable()
export class Outbox {
  private readonly unwritten = new WeakMap<Transaction, Message[]>();

  constructor(private readonly broker: Broker) {}

  add(tx: Transaction, events: DomainEvent[]): void {
    if (events.length === 0) return;
    const messages = this.unwritten.get(tx) ?? [];
    if (messages.length === 0) {
      this.unwritten.set(tx, messages);
      tx.beforeCommit.push(() => this.write(tx, messages));
    }
    const createdAt = new Date().toISOString();
    for (const event of events) messages.push({ id: newId(), traceId: traceOf(event), createdAt, ...event });
  }

  // The rows go in before the half messages go out, so a broker's check finds each row locked, committed or gone.
  private async write(tx: Transaction, messages: Message[]): Promise<void> {
    const rows = messages.map((message) => [message.id, JSON.stringify(message), new Date(message.createdAt)]);
    await tx.run('INSERT INTO outbox (id, message, createdAt) VALUES ?', [rows]);
    const prepared = await this.broker.prepare(messages);
    tx.afterCommit.push(() => prepared.commit());
    tx.afterRollback.push(() => prepared.rollBack());
  }
}
