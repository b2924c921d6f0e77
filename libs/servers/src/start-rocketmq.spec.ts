import { mkdtempSync, readdirSync, readFileSync, readlinkSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Producer, SimpleConsumer } from 'rocketmq-client-nodejs';
import { TransactionResolution } from 'rocketmq-client-nodejs/proto/apache/rocketmq/v2/definition_pb';
import { startRocketmq } from '.';

const dir = mkdtempSync(join(tmpdir(), 'frontrow rocketmq '));
const options = {
  dir,
  topics: [
    { name: 'orders', type: 'TRANSACTION' },
    { name: 'scores', type: 'FIFO' },
  ],
  groups: [
    { name: 'orders', ordered: false },
    { name: 'scores', ordered: true },
  ],
};
const ignore = () => undefined;
const logger = { debug: ignore, info: ignore, warn: ignore, error: ignore };
const checked = new Set();
const clients = [];
let broker, producer;

async function connect(Client, settings) {
  const client = new Client({ endpoints: broker.endpoint, namespace: '', requestTimeout: 20_000, logger, ...settings });
  // startup() misses the proxy's settings if they come while it still fetches routes, and then waits for ever.
  const onSettings = client.onSettingsCommand.bind(client);
  let repeat;
  client.onSettingsCommand = (...command) => (repeat = () => onSettings(...command))();
  const timer = setInterval(() => repeat?.(), 100);
  await client.startup().finally(() => clearInterval(timer));
  clients.push(client);
  return client;
}

async function receive(topic, count) {
  const subscriptions = new Map([[topic, '*']]);
  const consumer = await connect(SimpleConsumer, { consumerGroup: topic, subscriptions, awaitDuration: 1000 });
  const bodies = new Set();
  while (bodies.size < count) {
    for (const message of await consumer.receive()) {
      bodies.add(String(message.body));
      await consumer.ack(message);
    }
  }
  return [...bodies];
}

async function check({ body }) {
  checked.add(String(body));
  return String(body) === 'orphan, stored' ? TransactionResolution.COMMIT : TransactionResolution.ROLLBACK;
}

async function disconnect() {
  await Promise.all(clients.splice(0).map((client) => client.shutdown()));
  // The client throws from a stream if its connection drops straight after shutdown.
  await sleep(1000);
}

beforeAll(async () => {
  broker = await startRocketmq(options);
  producer = await connect(Producer, { topics: ['orders', 'scores'], checker: { check } });
}, 600_000);

afterAll(async () => {
  await disconnect().finally(() => broker.stop());
  rmSync(dir, { recursive: true });
});

(process.platform === 'linux' ? it : it.skip)('listens on loopback only', () => {
  const files = readdirSync(`/proc/${broker.pid}/fd`).map((fd) => readlinkSync(`/proc/${broker.pid}/fd/${fd}`));
  const hosts = ['tcp', 'tcp6']
    .flatMap((table) => readFileSync(`/proc/net/${table}`, 'utf8').split('\n'))
    .map((line) => line.trim().split(/\s+/))
    .filter((columns) => columns[3] === '0A' && files.includes(`socket:[${columns[9]}]`))
    .map((columns) => columns[1].split(':')[0]);
  expect(hosts).toEqual(Array(4).fill('0100007F'));
});

it('delivers a committed message, and settles orphaned half messages by asking the producer', async () => {
  const sendHalf = async (text) => {
    const transaction = producer.beginTransaction();
    await producer.send({ topic: 'orders', body: Buffer.from(text) }, transaction);
    return transaction;
  };
  await sendHalf('orphan, lost');
  await sendHalf('orphan, stored');
  await (await sendHalf('committed')).commit();
  expect((await receive('orders', 2)).sort()).toEqual(['committed', 'orphan, stored']);
  expect([...checked]).toEqual(expect.arrayContaining(['orphan, lost', 'orphan, stored']));
});

it('delivers ordered messages in order, after kill -9 and at the same address', async () => {
  const scores = ['1:0', '1:1', '2:1', '3:1'];
  for (const score of scores) await producer.send({ topic: 'scores', messageGroup: 'final', body: Buffer.from(score) });
  await disconnect();
  const killed = broker;
  process.kill(killed.pid, 'SIGKILL');
  broker = await startRocketmq(options);
  expect(broker).toMatchObject({ endpoint: killed.endpoint, adopted: false });
  expect(await receive('scores', scores.length)).toEqual(scores);
}, 180_000);
