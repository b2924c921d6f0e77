// Jest runs this file twice: on Redis Streams, and on a real RocketMQ.
import { listDeadLetters, replayDeadLetters } from '@frontrow/contracts/user';
import { Database, Outage } from '@frontrow/database';
import { Broker, Inbox, Sweep, TooEarly } from '@frontrow/messaging';
import { checkTransaction } from '@frontrow/messaging/brokers/rocketmq/check-transaction';
import { TopicSender } from '@frontrow/messaging/brokers/rocketmq/topic-sender';
import { OutboxPages } from '@frontrow/messaging/outbox/outbox-pages';
import { newId } from '@frontrow/secrets';
import { inTrace, traceId } from '@frontrow/service';
import { eventually } from '../support/eventually';
import { onRocketmq } from '../support/test-installation';
import { notes, startPostOffice } from './post-office';

jest.mock('@frontrow/messaging/brokers/rocketmq/check-transaction', () => {
  const actual = jest.requireActual('@frontrow/messaging/brokers/rocketmq/check-transaction');
  return { checkTransaction: jest.fn(actual.checkTransaction) };
});

const NEVER_MS = 30_000;
let office, subject;

beforeAll(async () => void (office = await startPostOffice()));
beforeEach(() => {
  subject = newId();
  office.reader.onNote = () => undefined;
});
afterEach(() => jest.restoreAllMocks());
afterAll(() => office.stop());

const note = (number, kind = 'transactional') => notes[kind].of(subject, { subject, number });
const numbers = (count) => Array.from({ length: count }, (_, index) => index);
const swept = async () => (await office.notify.get(Sweep).found.get()).values[0].value;
const fail = () => Promise.reject(new Error('Changed our mind.'));

function untilFiled(expected) {
  return eventually(async () => expect((await office.filed(subject)).sort((a, b) => a - b)).toEqual(expected), 20_000);
}

function parked() {
  return office.notify.get(Database).row('SELECT * FROM parked_message WHERE message LIKE ?', [`%${subject}%`]);
}

function outbox() {
  return office.order.get(Database).rows('SELECT * FROM outbox WHERE message LIKE ? ORDER BY seq', [`%${subject}%`]);
}

function loseMessages() {
  const nothing = () => undefined;
  jest.spyOn(office.order.get(Broker), 'prepare').mockResolvedValue({ commit: nothing, rollBack: nothing });
}

/** Resolves with the function that commits it, once the transaction has written its outbox row. */
function leaveOpen(events) {
  return new Promise((opened) => {
    const ended = office.emit(events, () => new Promise((commit) => opened(() => (commit(), ended))));
  });
}

describe('the broker, unaided by the sweep', () => {
  beforeAll(() => office.setSweepDelay(NEVER_MS));
  afterAll(async () => expect(await swept()).toBe(0));

  test.each(Object.keys(notes))('brings a committed %s event, and never one that was rolled back', async (kind) => {
    await expect(office.emit([note(0, kind)], fail)).rejects.toThrow('Changed our mind.');
    await office.emit([note(1, kind)]);
    await untilFiled([1]);
  });

  test('brings nothing before its transaction commits', async () => {
    const commit = await leaveOpen([note(0)]);
    await office.emit([note(1)]);
    await untilFiled([1]);
    await commit();
    await untilFiled([0, 1]);
  });

  test('brings every event of a large transaction', async () => {
    await office.emit(numbers(120).map((number) => note(number)));
    await untilFiled(numbers(120));
  });

  test('keeps the order of an ordered topic', async () => {
    for (const number of numbers(30)) await office.emit([note(number, 'ordered')]);
    await untilFiled(numbers(30));
    expect(await office.filed(subject)).toEqual(numbers(30));
  });

  test('hands the trace id to the handler', async () => {
    let seen;
    office.reader.onNote = () => (seen = traceId());
    await inTrace({ id: 'a'.repeat(32) }, () => office.emit([note(0)]));
    await untilFiled([0]);
    expect(seen).toBe('a'.repeat(32));
  });

  test('may repeat a message, which takes effect once', async () => {
    const received = jest.spyOn(office.notify.get(Inbox), 'receive');
    await office.emit([note(0)]);
    const [{ message }] = await outbox();
    for (let repeats = 0; repeats < 5; repeats++) (await office.order.get(Broker).prepare([message])).commit();
    await eventually(() => expect(received.mock.calls.length).toBeGreaterThanOrEqual(6));
    await Promise.all(received.mock.results.map(({ value }) => value));
    expect(await office.filed(subject)).toEqual([0]);
  });

  test('brings again a message that the consumer could not even park', async () => {
    jest.spyOn(office.notify.get(Inbox), 'receive').mockRejectedValueOnce(new Outage('MySQL is away.'));
    await office.emit([note(0)]);
    await untilFiled([0]);
  });

  (onRocketmq ? describe : describe.skip)('asks about a half message whose producer never said how it ended', () => {
    const answersAbout = (id) =>
      Promise.all(
        checkTransaction.mock.calls.flatMap((call, index) =>
          call[1] === id ? checkTransaction.mock.results[index].value : [],
        ),
      );
    const [UNKNOWN, COMMIT, ROLLBACK] = [0, 1, 2];

    test('and brings it if it committed, drops it if it did not, and waits while it still may', async () => {
      jest.spyOn(TopicSender.prototype, 'end').mockResolvedValue();
      const prepared = jest.spyOn(office.order.get(Broker), 'prepare');
      await office.emit([note(0)], fail).catch(() => undefined);
      await office.emit([note(1)]);
      const commit = await leaveOpen([note(2)]);
      const [rolledBack, committed, open] = prepared.mock.calls.map(([[{ id }]]) => id);

      await eventually(async () => {
        expect(await answersAbout(rolledBack)).toContain(ROLLBACK);
        expect(await answersAbout(committed)).toContain(COMMIT);
        expect(await answersAbout(open)).toContain(UNKNOWN);
      });
      await untilFiled([1]);
      await commit();
      await untilFiled([1, 2]);
    });
  });
});

describe('a message that fails', () => {
  const failWith = (error) =>
    (office.reader.onNote = () => {
      throw error;
    });
  const hurry = (attempts) =>
    office.notify.get(Database).run('UPDATE parked_message SET attempts = ?, retryAt = ?', [attempts, new Date()]);

  test('because it is too early takes effect after the one that it overtook', async () => {
    let hasFirst = false;
    office.reader.onNote = ({ number }) => {
      if (number === 1 && !hasFirst) throw new TooEarly();
      hasFirst = true;
    };
    await office.emit([note(1)]);
    await eventually(async () => expect(await parked()).toBeDefined());
    await office.emit([note(0)]);
    await eventually(async () => expect(await office.filed(subject)).toEqual([0, 1]));
    await eventually(async () => expect(await parked()).toBeUndefined());
  });

  test('waits longer each time, becomes a dead letter that names its cause, and can be replayed', async () => {
    failWith(new Error('The template is missing.'));
    await office.emit([note(0)]);
    await eventually(async () => expect(await parked()).toBeDefined());
    const before = Date.now();
    await eventually(async () => {
      if ((await parked()).attempts < 5) await hurry(5);
      expect((await parked()).attempts).toBe(6);
    });
    expect((await parked()).retryAt.getTime()).toBeGreaterThanOrEqual(before + 15_000);
    await hurry(19);

    const params = { app: 'notify' };
    const list = async () => (await office.operator.expect(listDeadLetters, { params })).items;
    await eventually(async () => expect(await list()).toHaveLength(1));
    const [letter] = await list();
    expect(letter).toMatchObject({ attempts: 20, lastError: 'Error: The template is missing.' });
    expect(await office.filed(subject)).toEqual([]);

    office.reader.onNote = () => undefined;
    const replay = (messageId) => office.operator.expect(replayDeadLetters, { params, body: { messageId } });
    expect(await replay(newId())).toEqual({ count: 0 });
    expect(await replay(letter.message.id)).toEqual({ count: 1 });
    await untilFiled([0]);
    expect(await list()).toEqual([]);
  });

  test('in an outage uses up no attempts', async () => {
    failWith(new Outage('The channel is away.'));
    await office.emit([note(0)]);
    await eventually(async () => expect(await parked()).toMatchObject({ attempts: 0 }));
    office.reader.onNote = () => undefined;
    await untilFiled([0]);
  });
});

describe('the sweep', () => {
  beforeAll(() => office.setSweepDelay(100));

  test('brings what the broker lost, and its cursor never passes a transaction that is still open', async () => {
    loseMessages();
    const before = await swept();
    const commit = await leaveOpen([note(0)]);
    await office.emit([note(1)]);
    await untilFiled([1]);
    await commit();
    await untilFiled([0, 1]);

    const [first, second] = await outbox();
    expect(first.position).toBeGreaterThan(second.position);
    expect(await swept()).toBe(before + 2);
  });

  test('keeps a row of the outbox until every consumer has passed it and it is old', async () => {
    const [pages, database] = [office.order.get(OutboxPages), office.order.get(Database)];
    await office.emit([note(0), note(1)]);
    const [old, young] = await eventually(async () => {
      const rows = await outbox();
      const reader = await database.row("SELECT position FROM outbox_reader WHERE consumer = 'notify'");
      expect(reader.position).toBeGreaterThanOrEqual(rows[1].position ?? Infinity);
      return rows;
    });
    await database.run("UPDATE outbox SET id = CONCAT('00', SUBSTR(id, 3)) WHERE id = ?", [old.id]);

    await pages.read({ consumer: 'ticket', after: young.position });
    await pages.prune();
    expect(await outbox()).toHaveLength(2);
    await pages.read({ consumer: 'payment', after: young.position });
    await pages.prune();
    expect(await outbox()).toEqual([young]);
  });

  test('forgets a handled id only long after its message can come again', async () => {
    const database = office.notify.get(Database);
    const daysAgo = (days) => (Date.now() - days * 86_400_000).toString(36).padStart(9, '0').padEnd(24, '0');
    const ids = [daysAgo(15), daysAgo(13)];
    await database.run('INSERT INTO handled_message VALUES ?', [ids.map((id) => [id, subject])]);
    await office.notify.get(Inbox).prune();
    expect(await database.rows('SELECT id FROM handled_message WHERE handler = ?', [subject])).toEqual([
      { id: ids[1] },
    ]);
  });
});
