import { AliyunSms } from '@frontrow/notify/sms/aliyun-sms';
import { generateSandboxKeys, SandboxClient, sandboxSettings, startSandbox } from '@frontrow/sandbox';

const keys = generateSandboxKeys();
let sandbox, control;

const connect = (changes = {}) =>
  new AliyunSms({ ...sandboxSettings(keys, sandbox.url).sms, timeoutMs: 30_000, ...changes });
const message = (phone) => ({
  phone,
  templateCode: 'SMS_1',
  params: { code: '042917', show: "决赛 (A*B) it's ~on!" },
  outId: 'one',
});

beforeAll(async () => {
  sandbox = await startSandbox({ keys });
  control = new SandboxClient(sandbox.url);
});
beforeEach(() => control.resetFaults());
afterAll(() => sandbox.close());

it('sends a code that the fan can read, and waits before a second', async () => {
  const sms = message('+8613800000001');
  expect(await connect().send(sms)).toMatchObject({ status: 'accepted' });
  expect(await control.sms('13800000001')).toMatchObject([{ params: sms.params }]);
  expect(await (await fetch(`${sandbox.url}/sms`)).text()).toContain('042917');
  expect((await connect().send(sms)).status).toBe('wait');
});

it('gives up on a bad number and alerts on a bad account', async () => {
  expect((await connect().send(message('12345'))).status).toBe('give-up');
  const sms = message('13800000002');
  expect(await connect({ accessKeySecret: 'wrong' }).send(sms)).toEqual({
    status: 'alert',
    reason: 'SignatureDoesNotMatch',
  });
  await control.setFaults({
    smsError: 'isv.AMOUNT_NOT_ENOUGH',
    calls: [{ call: 'sms.send', effect: 'rate-limit', times: 1 }],
  });
  expect((await connect().send(sms)).status).toBe('wait');
  expect((await connect().send(sms)).status).toBe('alert');
});

it('finds the delivery record of a message whose call failed after sending it', async () => {
  const sms = { ...message('13800000003'), sentAt: new Date() };
  expect(await connect().findDelivery(sms)).toEqual({ status: 'not-found' });
  await control.setFaults({ calls: [{ call: 'sms.send', effect: 'fail-after' }] });
  expect((await connect().send(sms)).status).toBe('retry');
  expect(await connect().findDelivery(sms)).toEqual({ status: 'delivered' });
});

it('calls the outcome unknown when no answer comes', async () => {
  await control.setFaults({ calls: [{ call: 'sms.send', effect: 'hang' }] });
  expect((await connect({ timeoutMs: 200 }).send(message('13800000004'))).status).toBe('unknown');
});
