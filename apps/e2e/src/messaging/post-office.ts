import { configFor } from '@frontrow/cli';
import { event, Int, Text, type AppName, type DomainEvent } from '@frontrow/contracts';
import { changeSettings } from '@frontrow/contracts/user';
import { Database, type Transaction } from '@frontrow/database';
import { Broker, On, Outbox, type Delivery } from '@frontrow/messaging';
import { AppDefinition, Policy, ServiceConfig, startService, type RunningService } from '@frontrow/service';
import { domainFeatures } from '@frontrow/state-machine';
import { userApp } from '@frontrow/user';
import { Controller, Injectable } from '@nestjs/common';
import { Actors, type Actor } from '../support/actors';
import { eventually } from '../support/eventually';
import { createTestInstallation } from '../support/test-installation';

class Note {
  @Text() subject!: string;
  @Int() number!: number;
}

/** One event for each kind of topic. */
export const notes = {
  transactional: event('order', 'test.transactional', Note),
  plain: event('show', 'test.plain', Note),
  ordered: event('score', 'test.ordered', Note),
};

/** Lets a test see each attempt at a note, and fail it. */
@Injectable()
export class Reader {
  onNote: (note: Note, delivery: Delivery) => void = () => undefined;
}

@Controller()
class NotesController {
  constructor(private readonly reader: Reader) {}

  @On(notes.transactional)
  onTransactional(note: Note, delivery: Delivery): Promise<void> {
    return this.file(note, delivery);
  }

  @On(notes.plain)
  onPlain(note: Note, delivery: Delivery): Promise<void> {
    return this.file(note, delivery);
  }

  @On(notes.ordered)
  onOrdered(note: Note, delivery: Delivery): Promise<void> {
    return this.file(note, delivery);
  }

  private file(note: Note, delivery: Delivery): Promise<void> {
    return delivery.once(async (tx) => {
      await tx.run('INSERT INTO note (subject, number) VALUES (?, ?)', [note.subject, note.number]);
      this.reader.onNote(note, delivery);
    });
  }
}

export interface PostOffice {
  order: RunningService;
  match: RunningService;
  notify: RunningService;
  reader: Reader;
  /** Calls `user`. */
  operator: Actor;
  /** Emits from the topic's producer. `inside` runs last in the transaction, after any half message has left. */
  emit(events: DomainEvent[], inside?: (tx: Transaction) => Promise<void>): Promise<void>;
  /** The numbers of the notes that took effect, in the order in which they did. */
  filed(subject: string): Promise<number[]>;
  setSweepDelay(sweepDelayMs: number): Promise<void>;
  stop(): Promise<void>;
}

/** The real `user`, with bare apps as `order` and `match` that emit notes, and one as `notify` that files them. */
export async function startPostOffice(): Promise<PostOffice> {
  const { installation, sandbox } = await createTestInstallation({ logLevel: 'silent' });
  const place = { host: '127.0.0.1', port: 0, peers: {}, background: true };
  const start = (app: AppDefinition): Promise<RunningService> => startService(app, configFor(app, installation, place));
  const bare = (name: AppName, ...features: typeof domainFeatures): Promise<RunningService> =>
    start(new AppDefinition(name, ServiceConfig, [...domainFeatures, ...features]));

  const user = await start(userApp);
  const [order, match] = [await bare('order'), await bare('match')];
  const notify = await bare('notify', { controllers: [NotesController], providers: [Reader] });
  const all = [user, order, match, notify];
  const actors = new Actors(user.url, installation.masterKeys);
  const database = notify.get(Database);
  await database.run('CREATE TABLE note (seq INT PRIMARY KEY AUTO_INCREMENT, subject VARCHAR(40), number INT)');
  await eventually(() => {
    if (!all.every((app) => app.get<Broker>(Broker as never).isConnected)) throw new Error('The broker is away.');
  });

  return {
    order,
    match,
    notify,
    reader: notify.get(Reader),
    operator: actors.staff('operator'),
    emit(events, inside) {
      const producer = events[0]?.topic === 'order' ? order : match;
      return producer.get(Database).transaction(async (tx) => {
        producer.get(Outbox).add(tx, events);
        if (inside) tx.beforeCommit.push(() => inside(tx));
      });
    },
    async filed(subject) {
      const sql = 'SELECT number FROM note WHERE subject = ? ORDER BY seq';
      return (await database.rows<{ number: number }>(sql, [subject])).map(({ number }) => number);
    },
    async setSweepDelay(sweepDelayMs) {
      await actors.staff('administrator').expect(changeSettings, { body: { changes: { sweepDelayMs } } });
      for (const app of all) await app.get(Policy).follow();
    },
    async stop() {
      await Promise.all(all.map((app) => app.stop()));
      await sandbox.close();
    },
  };
}
