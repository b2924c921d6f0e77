import { Database } from '@frontrow/database';
import { AppDefinition, readGauge, type Reading } from '@frontrow/service';
import { Injectable } from '@nestjs/common';
import { Registry } from 'prom-client';
import { Broker } from './brokers/broker';
import { consumersOf } from './outbox/outbox-pages';

@Injectable()
export class MessageGauges {
  constructor(
    private readonly app: AppDefinition,
    private readonly database: Database,
    broker: Broker,
    registry: Registry,
  ) {
    readGauge(
      registry,
      { name: 'frontrow_broker_connected', help: 'Whether this app reaches the broker' },
      async () => [{ value: Number(broker.isConnected) }],
    );
    readGauge(registry, { name: 'frontrow_dead_letters', help: 'Messages that wait for an operator' }, () =>
      database.rows('SELECT COUNT(*) AS value FROM parked_message WHERE retryAt IS NULL'),
    );
    readGauge(registry, { name: 'frontrow_retrying_messages', help: 'Messages that will be tried again' }, () =>
      database.rows('SELECT COUNT(*) AS value FROM parked_message WHERE retryAt IS NOT NULL'),
    );
    const help = "The age of the oldest message that a consumer's sweep has not passed";
    readGauge(registry, { name: 'frontrow_outbox_age_seconds', help, labelNames: ['consumer'] }, () =>
      Promise.all(consumersOf(this.app.name).map((consumer) => this.outboxAge(consumer))),
    );
  }

  private async outboxAge(consumer: string): Promise<Reading> {
    const oldest = await this.database.row<{ createdAt: Date }>(
      `(SELECT createdAt FROM outbox WHERE position IS NULL ORDER BY seq LIMIT 1)
       UNION ALL
       (SELECT createdAt FROM outbox
        WHERE position > COALESCE((SELECT position FROM outbox_reader WHERE consumer = ?), 0) ORDER BY position LIMIT 1)
       ORDER BY createdAt LIMIT 1`,
      [consumer],
    );
    return { labels: { consumer }, value: oldest ? (Date.now() - oldest.createdAt.getTime()) / 1000 : 0 };
  }
}
