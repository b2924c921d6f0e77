import * as notify from '@frontrow/contracts/notify';
import { newId } from '@frontrow/secrets';
import { eventually } from '../support/eventually';
import { startTestBox } from '../support/test-box';
import { News } from './news';
import { startReceiver } from './receiver';

let box, news;
beforeAll(async () => {
  box = await startTestBox({ installation: { webhookNetworks: ['127.0.0.1'] } });
  news = await News.start(box);
});
afterAll(() => box.stop());

const add = (url) => box.admin.call(notify.createWebhook, { body: { url, events: ['tickets.issued'], enabled: true } });

it('gets the events that it asked for, signed, until it accepts them', async () => {
  const receiver = await startReceiver([500, 204]);
  const { id: webhookId, secret } = await add(receiver.url);
  const issue = await news.issue(await news.newShow(), newId(), 3);
  await eventually(async () => {
    const { items } = await box.admin.expect(notify.listWebhookPosts, { params: { webhookId } });
    expect(items).toMatchObject([{ status: 'delivered', tries: 2, outcome: '204' }]);
  });
  const [first, second] = receiver.verified(secret);
  expect(first).toMatchObject({ event: { type: 'tickets.issued', data: issue } });
  expect(second).toEqual(first);
  await box.admin.expect(notify.deleteWebhook, { params: { webhookId } });
  await receiver.stop();
});

it('does not follow a redirect', async () => {
  const target = await startReceiver([200]);
  const receiver = await startReceiver([307], { location: target.url });
  const { id: webhookId, secret } = await add(receiver.url);
  expect(await box.admin.expect(notify.testWebhook, { params: { webhookId } })).toMatchObject({
    status: 'failed',
    outcome: '307',
  });
  expect([receiver.verified(secret).length, target.verified(secret).length]).toEqual([1, 0]);
  await box.admin.expect(notify.deleteWebhook, { params: { webhookId } });
  await Promise.all([receiver.stop(), target.stop()]);
});

it.each(['example', 'ftp://127.0.0.1/', 'http://user:secret@127.0.0.1/'])('refuses the address %s', async (url) => {
  expect((await add(url)).code).toBe('BAD_WEBHOOK_URL');
});
