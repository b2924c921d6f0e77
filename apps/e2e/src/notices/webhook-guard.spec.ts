import { AddressGuard } from '@frontrow/notify/webhooks/address-guard';
import { newWebhookSecret, WebhookClient } from '@frontrow/notify/webhooks/webhook-client';
import { startReceiver } from './receiver';

describe('judging an address', () => {
  const guard = new AddressGuard();
  const internal = ['0.0.0.0', '10.1.2.3', '100.64.0.1', '127.0.0.1', '169.254.1.1', '172.31.0.1', '192.168.1.1'];
  const internal6 = ['::', '::1', '::ffff:10.0.0.1', '64:ff9b::a00:1', '2002:a00:1::', 'fd00::1', 'fe80::1', 'ff02::1'];

  it('refuses internal ones and allows public ones', () => {
    expect([...internal, ...internal6].filter((address) => guard.allows(address))).toEqual([]);
    expect(['203.0.113.7', '172.32.0.1', '2001:db8::1'].filter((address) => !guard.allows(address))).toEqual([]);
  });

  it('allows only the internal networks that the installation names', () => {
    const open = new AddressGuard(['10.1.0.0/16']);
    expect([open.allows('10.1.2.3'), open.allows('10.2.0.1')]).toEqual([true, false]);
  });
});

it.each(['127.0.0.1', 'localhost', '2130706433', '[::ffff:127.0.0.1]'])(
  'does not post to %s by default',
  async (host) => {
    const [receiver, client, secret] = [await startReceiver([]), new WebhookClient({}), newWebhookSecret()];
    const url = receiver.url.replace('127.0.0.1', host);
    expect(await client.post(url, secret, { id: '1', body: '{}' })).toBe('INTERNAL_ADDRESS');
    expect(receiver.verified(secret)).toEqual([]);
    await Promise.all([receiver.stop(), client.onApplicationShutdown()]);
  },
);

it('posts to a name whose address is permitted', async () => {
  const [receiver, client] = [await startReceiver([]), new WebhookClient({ webhookNetworks: ['127.0.0.1'] })];
  const url = receiver.url.replace('127.0.0.1', 'localhost');
  expect(await client.post(url, newWebhookSecret(), { id: '1', body: '{}' })).toBe('200');
  await Promise.all([receiver.stop(), client.onApplicationShutdown()]);
});
