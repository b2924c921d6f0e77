import { topics, type DomainApp } from '@frontrow/contracts';
import { readOutbox, type Message } from '@frontrow/contracts/messaging';
import { Database } from '@frontrow/database';
import { AppDefinition, Job, Log, Peers } from '@frontrow/service';
import { Injectable } from '@nestjs/common';
import { Counter, Registry } from 'prom-client';
import { Inbox } from './inbox';

const MOST_PAGES_A_RUN = 20;

/** The guarantee behind every broker: some seconds late, each consumer reads its producers' outboxes itself. */
@Injectable()
export class Sweep {
  readonly found: Counter;

  constructor(
    private readonly app: AppDefinition,
    private readonly database: Database,
    private readonly peers: Peers,
    private readonly inbox: Inbox,
    private readonly log: Log,
    registry: Registry,
  ) {
    const help = 'Messages that the broker did not bring in time';
    this.found = new Counter({ name: 'frontrow_swept_messages_total', help, registers: [registry] });
  }

  @Job({ everyMs: 2000 })
  async run(signal: AbortSignal): Promise<void> {
    const followed = Object.values(topics).filter(({ consumers }) => consumers.some((name) => name === this.app.name));
    const producers = new Set(followed.map(({ producer }) => producer));
    // One producer being away must not hold up the others.
    const outcomes = await Promise.allSettled([...producers].map((producer) => this.catchUp(producer, signal)));
    for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
  }

  private async catchUp(producer: DomainApp, signal: AbortSignal): Promise<void> {
    const consumer = this.app.name as DomainApp;
    const types = this.inbox.handlers
      .filter(({ topic }) => topics[topic].producer === producer)
      .map(({ type }) => type);
    const cursor = await this.database.row<{ position: number }>(
      'SELECT position FROM sweep_cursor WHERE producer = ?',
      [producer],
    );
    let after = cursor?.position ?? 0;
    for (let pages = 0; pages < MOST_PAGES_A_RUN; pages++) {
      const page = await this.peers.expect({ ...readOutbox, app: producer }, { body: { consumer, after, types } });
      if (page.position === after) return;
      if (signal.aborted) return;
      await this.deliver(await this.inbox.unseen(page.messages));
      after = page.position;
      await this.database.run(
        'INSERT INTO sweep_cursor VALUES (?, ?) ON DUPLICATE KEY UPDATE position = GREATEST(position, VALUES(position))',
        [producer, after],
      );
    }
  }

  /** All at once, so that they share commits, except those that must keep their order. */
  private async deliver(messages: Message[]): Promise<void> {
    if (messages.length === 0) return;
    this.found.inc(messages.length);
    this.log.debug('The sweep found messages', { messageIds: messages.map(({ id }) => id) });
    const isOrdered = ({ topic }: Message): boolean => topics[topic].delivery === 'ordered';
    await Promise.all(messages.filter((message) => !isOrdered(message)).map((message) => this.inbox.receive(message)));
    for (const message of messages.filter(isOrdered)) await this.inbox.receive(message);
  }
}
