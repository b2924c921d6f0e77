import type { TopicName } from '@frontrow/contracts';
import type { Message } from '@frontrow/contracts/messaging';

/** Messages whose transaction is about to end. If neither is called, the outcome is unknown. */
export interface Prepared {
  commit(): void;
  rollBack(): void;
}

/** Resolving acknowledges the message. Rejecting asks the broker to bring it again. */
export type Receive = (message: Message) => Promise<void>;

/** A broker only makes messages fast. It may lose, repeat or reorder them, and its failures never reach a sale. */
export abstract class Broker {
  /** Whether a message could be sent and received now. */
  abstract readonly isConnected: boolean;

  /** Called inside the transaction, after the outbox rows are written. Never rejects, and never takes long. */
  abstract prepare(messages: Message[]): Promise<Prepared>;

  /** Brings this app the messages of these topics, each to one of its instances, until `stopReceiving`. */
  abstract startReceiving(topics: TopicName[], receive: Receive): Promise<void>;

  /** Waits for the messages in hand. */
  abstract stopReceiving(): Promise<void>;
}
