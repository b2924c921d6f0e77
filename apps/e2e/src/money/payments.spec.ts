import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal } from '@frontrow/contracts';
import { channelNames, listChannels, startPayment, takePaymentCallback } from '@frontrow/contracts/payment';
import { newId } from '@frontrow/secrets';
import { eventually } from '../support/eventually';
import { Till, type Attempt } from './till';

let till: Till;
beforeAll(async () => void (till = await Till.open()));
afterEach(() => till.calm());
afterAll(() => till.box.stop());

const inMs = (ms: number) => new Date(Date.now() + ms).toISOString();
const line = (refundFen: number, feeFen = 0) => [{ lineId: newId(), refundFen, feeFen }];
const statusOf = async (attempt: Attempt) => (await till.money(attempt)).payments[0]?.status;
const refundsBecome = (attempt: Attempt, ...expected: object[]) =>
  eventually(async () => expect((await till.money(attempt)).refunds).toMatchObject(expected));
const paidBack = async ({ attemptNo }: Attempt) =>
  (await till.box.sandbox.ledger()).refunds.filter((each) => each.attemptNo === attemptNo);

it('offers only WeChat Pay inside WeChat', async () => {
  const offered = (browser: 'phone' | 'wechat') => till.box.actors.anyone.expect(listChannels, { query: { browser } });
  expect(await offered('phone')).toEqual({ channels: ['alipay', 'wechat'] });
  expect(await offered('wechat')).toEqual({ channels: ['wechat'] });
});

it('gives no link once the time to pay has run out', async () => {
  const body = till.order('alipay', { expiresAt: inMs(-1) });
  expect(await till.service.call(startPayment, { params: { paymentId: newId() }, body })).toMatchObject({
    code: 'TOO_LATE_TO_PAY',
  });
});

it('bounds the attempts of an order, and counts a repeat once', async () => {
  const body = till.order('alipay');
  const ids = Array.from({ length: 12 }, newId);
  const answers = await Promise.all(
    [...ids, ...ids].map((paymentId) => till.service.call(startPayment, { params: { paymentId }, body })),
  );
  expect(answers.filter((answer) => answer instanceof Refusal).map(({ code }) => code)).toEqual(
    Array(4).fill('TOO_MANY_ATTEMPTS'),
  );
});

it("keeps an Alipay link's order open until the link has expired, though the trade does not exist", async () => {
  const attempt = await till.start('alipay', { expiresAt: inMs(3000) });
  expect(await till.settle(attempt)).toBe('unknown');
  await sleep(Date.parse(attempt.expiresAt) - Date.now() + 5);
  expect(await till.settle(attempt)).toBe('unpaid');
});

describe.each(channelNames)('%s', (channel) => {
  it('makes one capture of 20 callbacks at once', async () => {
    const attempt = await till.start(channel);
    const trade = await till.box.sandbox.pay(attempt.url, { notify: false });
    await till.box.sandbox.sendCallback(trade, 20);
    expect(await statusOf(attempt)).toBe('captured');
    expect(await till.events(attempt)).toEqual(['payment.captured']);
  });

  it('counts no callback that is unsigned or for another amount', async () => {
    const attempt = await till.start(channel);
    await till.box
      .database('payment')
      .run('UPDATE payment SET amountFen = 1, askAt = NULL WHERE id = ?', [attempt.paymentId]);
    const { body, headers } = await till.box.sandbox.callback(
      await till.box.sandbox.pay(attempt.url, { notify: false }),
    );
    const url = till.box.url + takePaymentCallback.path.replace(':channel', channel);
    expect((await fetch(url, { method: 'POST', body, headers })).status).toBe(400);
    expect((await fetch(url, { method: 'POST', body: '{}' })).status).toBe(400);
    expect(await statusOf(attempt)).toBe('started');
  });

  it('finds a payment when the order is settled, and closes a declined one', async () => {
    const [paid, declined] = [await till.start(channel), await till.start(channel)];
    await till.box.sandbox.pay(paid.url, { notify: false });
    await till.box.sandbox.decline(declined.url);
    expect([await till.settle(paid), await till.settle(declined)]).toEqual(['captured', 'unpaid']);
    await expect(till.box.sandbox.pay(declined.url)).rejects.toThrow();
  });

  it('takes a failed query for unknown, not for unpaid', async () => {
    const attempt = await till.start(channel);
    await till.box.sandbox.setFaults({ calls: [{ call: `${channel}.query`, effect: 'fail' }] });
    expect(await till.settle(attempt)).toBe('unknown');
  });

  it('refunds once when the reply is lost and the request is repeated', async () => {
    const attempt = await till.capture(channel);
    await till.box.sandbox.setFaults({
      callbackCopies: 0,
      calls: [{ call: `${channel}.refund`, effect: 'fail-after', times: 1 }],
    });
    const lines = line(10_000, 500);
    await till.refund(attempt, lines, await till.refund(attempt, lines));
    await refundsBecome(attempt, { status: 'succeeded' });
    expect(await paidBack(attempt)).toMatchObject([{ amountFen: 10_000 }]);
    expect(await till.events(attempt)).toEqual(['payment.captured', 'refund.succeeded']);
  });

  it('waits out a low balance', async () => {
    const attempt = await till.capture(channel);
    await till.box.sandbox.setFaults({ lowBalance: true });
    await till.refund(attempt);
    await refundsBecome(attempt, { status: 'recorded', problem: 'low-balance' });
    await till.box.sandbox.setFaults({ lowBalance: false });
    await refundsBecome(attempt, { status: 'succeeded', problem: null });
  });
});

it('finds payments whose callbacks never come', async () => {
  const attempts = await Promise.all(channelNames.map((channel) => till.start(channel)));
  for (const { url } of attempts) await till.box.sandbox.pay(url, { notify: false });
  await eventually(async () => expect(await Promise.all(attempts.map(statusOf))).toEqual(['captured', 'captured']));
});

it('never refunds more than was captured, even to requests that race', async () => {
  const attempt = await till.capture('alipay');
  await Promise.all([1, 2, 3].map(() => till.refund(attempt, line(20_000))));
  await refundsBecome(attempt, { status: 'succeeded' });
  await till.box.database('payment').run('DELETE FROM parked_message');
});

it('asks no channel for a refund that the fee has used up', async () => {
  const attempt = await till.capture('wechat');
  await till.refund(attempt, line(0, 38_000));
  await refundsBecome(attempt, { status: 'succeeded', amountFen: 0 });
  expect(await paidBack(attempt)).toEqual([]);
});

it('takes a new number only after WeChat Pay has closed the last', async () => {
  const attempt = await till.capture('wechat');
  await till.box.sandbox.setFaults({ refundOutcome: 'closed' });
  const id = await till.refund(attempt);
  await eventually(async () => expect(await paidBack(attempt)).not.toEqual([]));
  await till.box.sandbox.setFaults({ refundOutcome: 'succeeded' });
  await refundsBecome(attempt, { status: 'succeeded' });
  const sent = await paidBack(attempt);
  expect(sent[0]).toMatchObject({ refundNo: `FR${id}R1`, status: 'closed' });
  expect(sent.filter(({ status }) => status !== 'closed')).toHaveLength(1);
});
