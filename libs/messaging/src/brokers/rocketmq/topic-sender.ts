import { once } from 'node:events';
import { topics, type TopicName } from '@frontrow/contracts';
import type { Database } from '@frontrow/database';
import { bulkhead, circuitBreaker, ConsecutiveBreaker, handleAll, wrap, type IPolicy } from 'cockatiel';
import { Producer, type MessageOptions } from 'rocketmq-client-nodejs';
import { checkTransaction } from './check-transaction';
import { Link, type Site } from './link';
import { rocketmqTopic } from './names';
import { unpack, type Parcel } from './parcels';

type Transaction = ReturnType<Producer['beginTransaction']>;

const MOST_IN_FLIGHT = 64;
const MOST_WAITING = 2000;

/** Sends to one topic. Whatever cannot be sent is left to the sweep, so no method rejects. */
export class TopicSender {
  private readonly name: string;
  private readonly isOrdered: boolean;
  private readonly guard: IPolicy;
  private readonly link: Link<Producer>;
  private producer?: Producer;

  constructor(
    private readonly site: Site,
    topic: TopicName,
    database: Database,
  ) {
    this.name = rocketmqTopic(site.namespace, topic);
    this.isOrdered = topics[topic].delivery === 'ordered';
    this.guard = wrap(
      // One at a time is what keeps an ordered topic in order.
      bulkhead(this.isOrdered ? 1 : MOST_IN_FLIGHT, MOST_WAITING),
      circuitBreaker(handleAll, { halfOpenAfter: 1000, breaker: new ConsecutiveBreaker(5) }),
    );
    const checker = { check: ({ body }: { body: Buffer }) => checkTransaction(database, unpack(body)[0].id) };
    this.link = new Link(
      site,
      this.name,
      (options) => new Producer({ ...options, topic: this.name, maxAttempts: 1, checker }),
      async (producer, over) => {
        this.producer = producer;
        if (!over.aborted) await once(over, 'abort');
        this.producer = undefined;
      },
    );
  }

  get isConnected(): boolean {
    return this.producer !== undefined;
  }

  async send(parcel: Parcel): Promise<void> {
    await this.attempt((producer) => producer.send(this.envelope(parcel)));
  }

  sendHalf(parcel: Parcel): Promise<Transaction | undefined> {
    return this.attempt(async (producer) => {
      const half = producer.beginTransaction();
      await producer.send(this.envelope(parcel), half);
      return half;
    });
  }

  /** If this fails, the broker's check settles the half message. */
  async end(half: Transaction, how: 'commit' | 'rollback'): Promise<void> {
    await this.attempt(() => half[how]());
  }

  stop(): Promise<void> {
    return this.link.stop();
  }

  private envelope(parcel: Parcel): MessageOptions {
    const [{ id, key }] = parcel;
    const body = Buffer.from(JSON.stringify(parcel));
    return { topic: this.name, keys: [id], body, messageGroup: this.isOrdered ? key : undefined };
  }

  private async attempt<T>(request: (producer: Producer) => Promise<T>): Promise<T | undefined> {
    try {
      return await this.guard.execute(() => this.producer && request(this.producer));
    } catch (error) {
      this.site.log.debug('Left messages to the sweep', { topic: this.name, error });
      return undefined;
    }
  }
}
