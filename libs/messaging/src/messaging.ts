import { Database } from '@frontrow/database';
import { AppDefinition, Log, RedisLink, ServiceConfig, type Feature } from '@frontrow/service';
import { Broker } from './brokers/broker';
import { RedisStreams } from './brokers/redis-streams';
import { DeadLetters, DeadLettersController } from './dead-letters/dead-letters';
import { HandledMessages } from './inbox/handled-messages';
import { Inbox } from './inbox/inbox';
import { ParkedMessages } from './inbox/parked-messages';
import { Sweep } from './inbox/sweep';
import { MessageTransport } from './inbox/transport';
import { MessageGauges } from './message-gauges';
import { messagingTables } from './messaging.migration';
import { Outbox } from './outbox/outbox';
import { OutboxController, OutboxPages } from './outbox/outbox-pages';

async function chooseBroker(
  app: AppDefinition,
  { rocketmqUrl, namespace }: ServiceConfig,
  database: Database,
  redis: RedisLink,
  log: Log,
): Promise<Broker> {
  if (!rocketmqUrl) return new RedisStreams(app, redis, log);
  // The gRPC stack is large, and one box never needs it.
  const { RocketmqBroker } = await import('./brokers/rocketmq/rocketmq-broker');
  return new RocketmqBroker(app.name, { url: rocketmqUrl, namespace, log }, database);
}

/** Lets an app emit events through `Outbox` and handle them with `@On`. */
export const messaging: Feature = {
  controllers: [DeadLettersController, OutboxController],
  providers: [
    { provide: Broker, inject: [AppDefinition, ServiceConfig, Database, RedisLink, Log], useFactory: chooseBroker },
    DeadLetters,
    MessageGauges,
    Outbox,
    OutboxPages,
    Inbox,
    HandledMessages,
    ParkedMessages,
    Sweep,
  ],
  migrations: [messagingTables],
  setUp(app) {
    const strategy = new MessageTransport(app.get(AppDefinition).name, app.get(Broker), app.get(Inbox));
    app.connectMicroservice({ strategy });
  },
};
