import { AppDefinition, type Feature } from '@frontrow/service';
import { Broker } from './brokers/broker';
import { RedisStreams } from './brokers/redis-streams';
import { Inbox } from './inbox/inbox';
import { ParkedMessages } from './inbox/parked-messages';
import { Sweep } from './inbox/sweep';
import { MessageTransport } from './inbox/transport';
import { messagingTables } from './messaging.migration';
import { Outbox } from './outbox/outbox';
import { OutboxController, OutboxPages } from './outbox/outbox-pages';

/** Lets an app emit events through `Outbox` and handle them with `@On`. */
export const messaging: Feature = {
  controllers: [OutboxController],
  providers: [{ provide: Broker, useClass: RedisStreams }, Outbox, OutboxPages, Inbox, ParkedMessages, Sweep],
  migrations: [messagingTables],
  setUp(app) {
    const strategy = new MessageTransport(app.get(AppDefinition).name, app.get(Broker), app.get(Inbox));
    app.connectMicroservice({ strategy });
  },
};
