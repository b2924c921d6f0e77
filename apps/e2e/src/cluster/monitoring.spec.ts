import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { holdSeats } from '@frontrow/contracts/ticket';
import { serveMetrics } from '@frontrow/service';
import { buy, Buyer } from '../support/buy';
import { metricIn, scrape } from '../support/metrics';
import { createShowOnSale } from '../support/shows';
import { startTestBox } from '../support/test-box';

let box, show, metrics;

const read = () => scrape([{ metricsUrl: metrics.url }]);

beforeAll(async () => {
  box = await startTestBox();
  metrics = await serveMetrics(box.services, '127.0.0.1', 0);
  ({ show } = await createShowOnSale(box));
});
afterAll(async () => {
  await metrics.stop();
  await box.stop();
});

test('counts holds, and refusals by their code', async () => {
  await new Buyer(box, show).hold({ seats: [0] });
  for (let losers = 0; losers < 3; losers++) await new Buyer(box, show).tryHold({ seats: [0] });
  const route = `POST ${holdSeats.path}`;
  expect(metricIn(await read(), 'frontrow_answers_total', { route, code: 'OK' })).toBe(1);
  expect(metricIn(await read(), 'frontrow_answers_total', { route, code: 'SEAT_TAKEN' })).toBe(3);
});

test('reports a paid order without tickets, and how long it has waited', async () => {
  const { order } = await buy(box, show, [1]);
  expect(await read()).toContain('frontrow_unserved_orders{app="order"} 0');

  const stall = "UPDATE orders SET status = 'paid', paidAt = ? WHERE id = ?";
  await box.database('order').run(stall, [new Date(Date.now() - 90_000), order.id]);
  expect(metricIn(await read(), 'frontrow_unserved_orders')).toBe(1);
  expect(metricIn(await read(), 'frontrow_unserved_order_age_seconds')).toBeGreaterThanOrEqual(90);
});

test('the alerts and the dashboard use only metrics that exist', async () => {
  const served = await read();
  for (const file of ['alerts.yml', 'dashboard.json']) {
    const names = readFileSync(join(__dirname, '../../../../deploy/monitoring', file), 'utf8').match(/frontrow_\w+/g);
    expect(names.filter((name) => !new RegExp(`^${name}[{ ]`, 'm').test(served))).toEqual([]);
  }
});
