import type { TopicName } from '@frontrow/contracts';
import type { Message } from '@frontrow/contracts/messaging';
import { Database } from '@frontrow/database';
import { Job, Log, Spans } from '@frontrow/service';
import { Injectable } from '@nestjs/common';
import { Histogram, Registry } from 'prom-client';
import { Delivery } from './delivery';
import { HandledMessages } from './handled-messages';
import { ParkedMessages } from './parked-messages';

export interface Handler {
  name: string;
  topic: TopicName;
  type: string;
  handle(payload: object, delivery: Delivery): Promise<void>;
}

/** Far longer than any outbox or broker keeps a message. */
const HANDLED_KEPT_FOR_MS = 14 * 86_400_000;

/** Where messages from the broker, the sweep and retries all meet their handlers. */
@Injectable()
export class Inbox {
  readonly handlers: Handler[] = [];
  private readonly delays: Histogram;

  constructor(
    private readonly database: Database,
    private readonly handled: HandledMessages,
    private readonly parked: ParkedMessages,
    private readonly log: Log,
    private readonly spans: Spans,
    registry: Registry,
  ) {
    this.delays = new Histogram({
      name: 'frontrow_message_delay_seconds',
      help: 'From the making of a message to its arrival at this consumer',
      labelNames: ['topic'],
      buckets: [0.01, 0.05, 0.25, 1, 5, 15, 60],
      registers: [registry],
    });
  }

  /** Resolves once each handler has either done its work or had the message parked for a retry. */
  async receive(message: Message): Promise<void> {
    this.delays.observe({ topic: message.topic }, (Date.now() - Date.parse(message.createdAt)) / 1000);
    for (const handler of this.handlersOf(message)) await this.deliver(message, handler);
  }

  /** Leaves out the messages that need no more attention. */
  async unseen(messages: Message[]): Promise<Message[]> {
    if (messages.length === 0) return [];
    const ids = messages.map(({ id }) => id);
    const rows = await this.database.rows<{ id: string; handler: string }>(
      `SELECT id, handler FROM handled_message WHERE id IN (?)
       UNION ALL SELECT id, handler FROM parked_message WHERE id IN (?)`,
      [ids, ids],
    );
    const seen = new Set(rows.map(({ id, handler }) => id + handler));
    return messages.filter((message) => this.handlersOf(message).some(({ name }) => !seen.has(message.id + name)));
  }

  @Job({ everyMs: 1000 })
  async retryParked(): Promise<void> {
    for (const { message, handler: name } of await this.parked.due()) {
      const handler = this.handlers.find((candidate) => candidate.name === name);
      if (!handler) await this.parked.park(message, name, new Error('This app has no such handler.'));
      else if (await this.deliver(message, handler)) await this.parked.remove(message, name);
    }
  }

  @Job({ everyMs: 600_000 })
  prune(): Promise<void> {
    // An id begins with its time.
    const oldest = (Date.now() - HANDLED_KEPT_FOR_MS).toString(36).padStart(9, '0');
    return this.database.prune('handled_message', 'id < ?', [oldest]);
  }

  private handlersOf(message: Message): Handler[] {
    return this.handlers.filter(({ type }) => type === message.type);
  }

  private deliver(message: Message, handler: Handler): Promise<boolean> {
    return this.spans.within('message', handler.name, { id: message.traceId }, async () => {
      const delivery = new Delivery(message, handler.name, this.handled);
      try {
        await handler.handle(message.payload, delivery);
        if (!delivery.isRecorded) await delivery.once(() => Promise.resolve());
        this.log.debug('Handled a message', { messageId: message.id, handler: handler.name });
        return true;
      } catch (error) {
        await this.parked.park(message, handler.name, error);
        return false;
      }
    });
  }
}
