// Every app is a process of the last build, on a MySQL, a Redis and a RocketMQ that this file may kill.
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { readShow } from '@frontrow/contracts/match';
import { cancelOrder, readOrder } from '@frontrow/contracts/order';
import { readAvailability, scanTicket } from '@frontrow/contracts/ticket';
import { changeSettings } from '@frontrow/contracts/user';
import { traceIdOfOrder } from '@frontrow/service';
import { FanSteps } from '../browser/fan-steps';
import { useBrowser } from '../browser/support';
import { buy, Buyer, newPerson } from '../support/buy';
import { eventually } from '../support/eventually';
import { metricIn, scrape } from '../support/metrics';
import { createShowOnSale } from '../support/shows';
import { newPhone } from '../support/sign-in';
import { startTestStage } from '../support/test-stage';
import { startSpanCollector } from './span-collector';

const program = join(__dirname, '../../../cli/dist/frontrow.js');
const { phone } = useBrowser();
let collector, stage, show;
// The fan in the browser takes the first.
let seat = 20;

const metric = async (name, labels) => metricIn(await scrape(stage.copies), name, labels);
const health = async (name, probe) => (await fetch(`${stage.copy(name).url}/internal/health/${probe}`)).status;

function untilBrokerIsBack() {
  return eventually(async () => expect(await scrape(stage.copies)).not.toMatch(/^frontrow_broker_connected.* 0$/m));
}

async function browseAndHold() {
  const params = { showId: show.id };
  await stage.actors.anyone.expect(readShow, { params });
  await stage.actors.anyone.expect(readAvailability, { params });
  const buyer = new Buyer(stage, show);
  return { buyer, hold: await buyer.hold({ seats: [seat++] }) };
}

beforeAll(async () => {
  collector = await startSpanCollector();
  stage = await startTestStage({ shape: 'cluster', program, configuration: { otlpUrl: collector.url } });
  await untilBrokerIsBack();
  await stage.admin.expect(changeSettings, { body: { changes: { purchaseWritesPerSecond: 1000 } } });
  ({ show } = await createShowOnSale(stage));
}, 300_000);
afterAll(() => Promise.all([stage?.stop(), collector.stop()]), 120_000);

test('a fan buys in a browser; RocketMQ brings every message, and the sweep finds nothing', async () => {
  const fan = new FanSteps(await phone(stage.url));
  const code = await fan.buyTicket(stage.sandbox, 'Nova v Tide', newPhone(), newPerson());
  const scan = await stage.actors.staff('gate').expect(scanTicket, { params: { showId: show.id }, body: { code } });
  expect(scan.verdict).toBe('admitted');

  await eventually(async () => expect(await metric('frontrow_outbox_age_seconds')).toBe(0));
  expect(await metric('frontrow_swept_messages_total')).toBe(0);
  expect(await metric('frontrow_message_delay_seconds_count', { topic: 'payment' })).toBeGreaterThan(0);
}, 120_000);

test("one trace id follows a purchase from the fan's request, through the channel's callback, to the tickets", async () => {
  // At once, so that their captures can share a commit.
  const [, { order }] = await Promise.all([buy(stage, show, [seat++]), buy(stage, show, [seat++])]);

  await eventually(() => {
    expect(collector.steps(traceIdOfOrder(order.id))).toEqual(
      expect.arrayContaining([
        'order POST /api/orders',
        expect.stringMatching(/^ticket PUT \/internal\//),
        expect.stringMatching(/^payment PUT \/internal\//),
        expect.stringMatching(/^order payment\.captured:/),
        expect.stringMatching(/^ticket order\.paid:/),
        expect.stringMatching(/^order tickets\.issued:/),
      ]),
    );
  });
});

test('metrics and probes are not on the public port', async () => {
  expect(await (await fetch(`${stage.url}/metrics`)).text()).not.toContain('frontrow_answers_total');
  expect((await fetch(`${stage.url}/internal/dead-letters`)).status).toBe(404);
});

test('with payment and notify hanging, and then dead, fans still browse, hold and order', async () => {
  const struck = [stage.copy('payment'), stage.copy('notify')];
  for (const part of struck) await part.freeze();
  await browseAndHold();
  for (const part of struck) await part.kill();
  const { buyer, hold } = await browseAndHold();
  const order = await buyer.order(hold);
  await expect(buyer.paymentLink(order)).rejects.toThrow('UNAVAILABLE');

  await Promise.all(struck.map((part) => part.start()));
  await stage.sandbox.pay(await eventually(() => buyer.paymentLink(order)));
  await buyer.until(order, 'issued');
});

test('a copy that is told to stop turns unready, and stays alive while it drains', async () => {
  const copy = stage.copy('order-1');
  const restarted = copy.restart();
  await eventually(async () => expect(await health('order-1', 'ready')).toBe(503));
  expect(await health('order-1', 'live')).toBe(204);
  await restarted;
  await eventually(async () => expect(await health('order-1', 'ready')).toBe(204));
});

test('a rolling restart of ticket and order fails no request', async () => {
  let isRolling = true;
  let rounds = 0;
  const keepOrdering = async () => {
    const { show: own } = await createShowOnSale(stage);
    while (isRolling) {
      const buyer = new Buyer(stage, own);
      const { id: orderId } = await buyer.order(await buyer.hold({ seats: [rounds++ % 100] }));
      await buyer.fan.expect(readOrder, { params: { orderId } });
      await buyer.fan.expect(cancelOrder, { params: { orderId } });
      await sleep(150);
    }
  };
  const roll = async () => {
    for (const number of [1, 2]) {
      await Promise.all(['ticket', 'order'].map((app) => stage.copy(`${app}-${number}`).restart()));
    }
  };
  await Promise.all([keepOrdering(), keepOrdering(), roll().finally(() => (isRolling = false))]);
  expect(rounds).toBeGreaterThan(10);
}, 120_000);

test('sales go on with Redis and the broker dead, and the broker is used again once it is back, empty', async () => {
  await Promise.all([stage.redis.kill(), stage.rocketmq.kill()]);
  await buy(stage, show, [seat++]);
  expect(await metric('frontrow_swept_messages_total')).toBeGreaterThan(0);

  await Promise.all([stage.redis.start(), stage.wipeRocketmq()]);
  await untilBrokerIsBack();
  await eventually(async () => expect(await metric('frontrow_outbox_age_seconds')).toBe(0));
  const swept = await metric('frontrow_swept_messages_total');
  await buy(stage, show, [seat++]);
  expect(await metric('frontrow_swept_messages_total')).toBe(swept);
}, 180_000);

test('without MySQL an app is alive but unready, and it recovers unaided', async () => {
  await stage.mysql.kill();
  expect([await health('ticket-1', 'live'), await health('ticket-1', 'ready')]).toEqual([204, 503]);
  await stage.mysql.start();
  await eventually(async () => expect(await health('ticket-1', 'ready')).toBe(204));
  expect((await eventually(browseAndHold)).hold.status).toBe('open');
});
