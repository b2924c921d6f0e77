import { topics, type AppName, type TopicName } from '@frontrow/contracts';
import { Server, type CustomTransportStrategy } from '@nestjs/microservices';
import { isObservable, lastValueFrom } from 'rxjs';
import type { Broker } from '../brokers/broker';
import type { Inbox } from './inbox';

/** The Nest transport: it finds an app's `@On` handlers, and feeds them from whichever broker it is given. */
export class MessageTransport extends Server implements CustomTransportStrategy {
  constructor(
    private readonly app: AppName,
    private readonly broker: Broker,
    private readonly inbox: Inbox,
  ) {
    super();
  }

  listen(ready: (error?: unknown) => void): void {
    this.start().then(() => ready(), ready);
  }

  private async start(): Promise<void> {
    for (const [name, handler] of this.messageHandlers) {
      const { topic, type } = handler.extras as { topic: TopicName; type: string };
      if (handler.next) throw new Error(`Two handlers are both named ${name}.`);
      if (!topics[topic].consumers.some((consumer) => consumer === this.app)) {
        throw new Error(`${this.app} handles ${type}, but is not declared as a consumer of "${topic}".`);
      }
      this.inbox.handlers.push({
        name,
        topic,
        type,
        handle: async (payload, delivery) => {
          // When a handler throws, Nest resolves with an observable that holds the error.
          const outcome = await handler(payload, delivery);
          if (isObservable(outcome)) await lastValueFrom(outcome, { defaultValue: undefined });
        },
      });
    }
    const wanted = new Set(this.inbox.handlers.map(({ topic }) => topic));
    await this.broker.startReceiving([...wanted], (message) => this.inbox.receive(message));
  }

  close(): Promise<void> {
    return this.broker.stopReceiving();
  }

  on(): never {
    throw new Error('This transport emits no events.');
  }

  unwrap<T>(): T {
    return this.broker as T;
  }
}
