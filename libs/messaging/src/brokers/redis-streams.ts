import { setTimeout as sleep } from 'node:timers/promises';
import { topics as declared, type TopicName } from '@frontrow/contracts';
import type { Message } from '@frontrow/contracts/messaging';
import { newId } from '@frontrow/secrets';
import type { AppDefinition, Log, RedisLink } from '@frontrow/service';
import type { Redis } from 'ioredis';
import { Broker, type Prepared, type Receive } from './broker';

type Entry = [id: string, fields: [name: 'json', value: string] | null];

/** A consumer that falls further behind than this gets the rest from the sweep. */
const STREAM_LENGTH = 10_000;
/** Handled at once, so that they can share commits. */
const BATCH = 100;
const BLOCK_MS = 1000;
const ABANDONED_AFTER_MS = 3000;

export class RedisStreams extends Broker {
  private readonly reader: Redis;
  private readonly consumer = newId();
  private receiving?: Promise<void>;
  private stopping = false;

  constructor(
    private readonly app: AppDefinition,
    private readonly redis: RedisLink,
    private readonly log: Log,
  ) {
    super();
    this.reader = redis.open({ commandTimeout: BLOCK_MS * 3 });
  }

  get isConnected(): boolean {
    return this.redis.client.status === 'ready';
  }

  async prepare(messages: Message[]): Promise<Prepared> {
    return { commit: () => this.publish(messages), rollBack: () => undefined };
  }

  private publish(messages: Message[]): void {
    const batch = this.redis.client.pipeline();
    for (const message of messages) {
      batch.xadd(this.streamOf(message.topic), 'MAXLEN', '~', STREAM_LENGTH, '*', 'json', JSON.stringify(message));
    }
    batch.exec().catch((error: unknown) => this.log.debug('Left messages to the sweep', { error }));
  }

  async startReceiving(topics: TopicName[], receive: Receive): Promise<void> {
    if (topics.length > 0) this.receiving = this.receiveAll(topics, receive);
  }

  async stopReceiving(): Promise<void> {
    this.stopping = true;
    this.reader.disconnect();
    await this.receiving;
  }

  private async receiveAll(topics: TopicName[], receive: Receive): Promise<void> {
    const streams = topics.map((topic) => this.streamOf(topic));
    let tendAt = 0;
    while (!this.stopping) {
      try {
        if (Date.now() > tendAt) {
          for (const stream of streams) await this.deliver(stream, await this.joinAndReclaim(stream), receive);
          tendAt = Date.now() + ABANDONED_AFTER_MS;
        }
        for (const [stream, entries] of await this.read(streams)) await this.deliver(stream, entries, receive);
      } catch (error) {
        // An emptied Redis has forgotten the group too.
        tendAt = 0;
        this.log.debug('Could not read the streams', { error });
        if (!this.stopping) await sleep(200);
      }
    }
  }

  private async joinAndReclaim(stream: string): Promise<Entry[]> {
    const group = this.app.name;
    await this.reader.xgroup('CREATE', stream, group, '0', 'MKSTREAM').catch((error: Error) => {
      if (!error.message.startsWith('BUSYGROUP')) throw error;
    });
    const claimed = await this.reader.xautoclaim(stream, group, this.consumer, ABANDONED_AFTER_MS, '0', 'COUNT', BATCH);
    return claimed[1] as Entry[];
  }

  private async read(streams: string[]): Promise<[string, Entry[]][]> {
    const group = ['GROUP', this.app.name, this.consumer] as const;
    const unread = streams.map(() => '>');
    const read = await this.reader.xreadgroup(
      ...group,
      'COUNT',
      BATCH,
      'BLOCK',
      BLOCK_MS,
      'STREAMS',
      ...streams,
      ...unread,
    );
    return (read ?? []) as [string, Entry[]][];
  }

  private async deliver(stream: string, entries: Entry[], receive: Receive): Promise<void> {
    const done: string[] = [];
    const inHand: Promise<unknown>[] = [];
    for (const [id, fields] of entries) {
      const message = fields && (JSON.parse(fields[1]) as Message);
      const handled = Promise.resolve(message && receive(message)).then(
        () => done.push(id),
        (error: unknown) => this.log.debug('Left a message to be reclaimed', { error }),
      );
      inHand.push(handled);
      if (message && declared[message.topic].delivery === 'ordered') await handled;
    }
    await Promise.all(inHand);
    // A lost acknowledgement only makes a repeat, so the next read does not wait for it.
    if (done.length > 0) this.redis.client.xack(stream, this.app.name, ...done).catch(() => undefined);
  }

  /** One hash tag, so that a single blocking read covers all streams on a Redis Cluster. */
  private streamOf(topic: TopicName): string {
    return this.redis.key(`{streams}:${topic}`);
  }
}
