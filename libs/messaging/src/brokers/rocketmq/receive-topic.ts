import { topics, type AppName, type TopicName } from '@frontrow/contracts';
import { SimpleConsumer, type MessageView } from 'rocketmq-client-nodejs';
import type { Receive } from '../broker';
import { Link, type Site } from './link';
import { rocketmqGroup, rocketmqTopic } from './names';
import { unpack } from './parcels';

/** Parcels handled at once, so that their messages can share commits. */
const BATCH = 8;
/** Short, because a stopping app waits for its last receive rather than strand what that brings. */
const POLL_MS = 1000;
/** After this long, what was not acknowledged comes again. It is the least that a default proxy allows. */
const INVISIBLE_MS = 10_000;

/** With SimpleConsumer, because the client's PushConsumer retries with no pause and has no limit on concurrency. */
export function receiveTopic(site: Site, topic: TopicName, app: AppName, receive: Receive): Link<SimpleConsumer> {
  const name = rocketmqTopic(site.namespace, topic);
  const settings = {
    consumerGroup: rocketmqGroup(site.namespace, topic, app),
    subscriptions: new Map([[name, '*']]),
    awaitDuration: POLL_MS,
  };

  const isOrdered = topics[topic].delivery === 'ordered';

  /** One after another, and none after the first that fails. */
  const handle = async (consumer: SimpleConsumer, views: MessageView[]): Promise<void> => {
    try {
      for (const view of views) {
        if (isOrdered) for (const message of unpack(view.body)) await receive(message);
        else await Promise.all(unpack(view.body).map(receive));
        await consumer.ack(view);
      }
    } catch (error) {
      site.log.debug('Left a message to be brought again', { topic: name, error });
    }
  };

  return new Link(
    site,
    name,
    (options) => new SimpleConsumer({ ...options, ...settings }),
    async (consumer, over) => {
      while (!over.aborted) {
        const views = await consumer.receive(BATCH, INVISIBLE_MS);
        // An ordered receive may bring several messages of one key.
        const lanes = isOrdered ? [views] : views.map((view) => [view]);
        await Promise.all(lanes.map((lane) => handle(consumer, lane)));
      }
    },
  );
}
