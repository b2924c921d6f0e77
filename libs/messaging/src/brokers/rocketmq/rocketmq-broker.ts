import { setTimeout as sleep } from 'node:timers/promises';
import { topics, type AppName, type TopicName } from '@frontrow/contracts';
import type { Message } from '@frontrow/contracts/messaging';
import type { Database } from '@frontrow/database';
import { Broker, type Prepared, type Receive } from '../broker';
import type { Site } from './link';
import { pack } from './parcels';
import { receiveTopic } from './receive-topic';
import { TopicSender } from './topic-sender';

/** How long a transaction keeps its locks for the sake of its half messages. */
const HALF_WAIT_MS = 150;
const LAST_SENDS_MS = 2000;

export class RocketmqBroker extends Broker {
  private readonly senders = new Map<TopicName, TopicSender>();
  private readonly receivers: ReturnType<typeof receiveTopic>[] = [];
  private readonly sending = new Set<Promise<unknown>>();
  /** The breaker on waiting: once half messages were late, nobody waits until some have been on time again. */
  private isPrompt = true;

  constructor(
    private readonly app: AppName,
    private readonly site: Site,
    private readonly database: Database,
  ) {
    super();
  }

  /** Connects before there is anything to send, because the broker may have questions about an earlier life. */
  onModuleInit(): void {
    for (const topic of Object.keys(topics) as TopicName[]) {
      if (topics[topic].producer === this.app)
        this.senders.set(topic, new TopicSender(this.site, topic, this.database));
    }
  }

  get isConnected(): boolean {
    return [...this.senders.values(), ...this.receivers].every((each) => each.isConnected);
  }

  async prepare(messages: Message[]): Promise<Prepared> {
    const halves: Promise<unknown>[] = [];
    const endings: ((how: 'commit' | 'rollback') => Promise<unknown>)[] = [];
    for (const parcel of pack(messages)) {
      const [{ topic }] = parcel;
      const sender = this.senders.get(topic);
      if (!sender) continue;
      if (topics[topic].delivery === 'transactional') {
        const half = sender.sendHalf(parcel);
        halves.push(half);
        // A half message that arrives after the wait is still ended as its transaction was.
        endings.push((how) => half.then((sent) => sent && sender.end(sent, how)));
      } else {
        endings.push(async (how) => how === 'commit' && sender.send(parcel));
      }
    }
    if (halves.length > 0) await this.waitBriefly(halves);

    const end = (how: 'commit' | 'rollback'): void => {
      const ended = Promise.all(endings.map((ending) => ending(how))).finally(() => this.sending.delete(ended));
      this.sending.add(ended);
    };
    return { commit: () => end('commit'), rollBack: () => end('rollback') };
  }

  private async waitBriefly(halves: Promise<unknown>[]): Promise<void> {
    const arrived = Promise.all(halves).then((sent) => sent.every(Boolean));
    const judged = Promise.race([arrived, sleep(HALF_WAIT_MS, false, { ref: false })]).then((wereOnTime) => {
      this.isPrompt = wereOnTime;
    });
    if (this.isPrompt) await judged;
  }

  async startReceiving(wanted: TopicName[], receive: Receive): Promise<void> {
    for (const topic of wanted) this.receivers.push(receiveTopic(this.site, topic, this.app, receive));
  }

  async stopReceiving(): Promise<void> {
    await Promise.all(this.receivers.map((receiver) => receiver.stop()));
  }

  async onApplicationShutdown(): Promise<void> {
    await Promise.race([Promise.all(this.sending), sleep(LAST_SENDS_MS, undefined, { ref: false })]);
    await Promise.all([...this.senders.values()].map((sender) => sender.stop()));
  }
}
