import { appendFileSync, mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer, text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { AlipayChannel, WechatPayChannel } from '@frontrow/payment/channels/index';
import { generateSandboxKeys, SandboxClient, sandboxSettings, startSandbox } from '@frontrow/sandbox';
import iconv from 'iconv-lite';
import JSZip from 'jszip';

const keys = generateSandboxKeys();
const dir = mkdtempSync(join(tmpdir(), 'sandbox-'));
const paidAt = new Date('2026-03-01T23:59:59+08:00');
let sandbox, control, merchant, notifyUrl, onCallback;
let serial = 100_000;

function connect(name, changes = {}) {
  const { alipay, wechatPay } = sandboxSettings(keys, sandbox.url);
  const settings = { timeoutMs: 30_000, ...changes };
  return name === 'alipay'
    ? new AlipayChannel({ ...alipay, ...settings })
    : new WechatPayChannel({ ...wechatPay, ...settings });
}

async function start(name, changes = {}) {
  const attemptNo = `A${serial++}`;
  const result = await connect(name).start({
    attemptNo,
    amountFen: 58_029,
    subject: '总决赛 A/B, 100% <b>',
    expiresAt: new Date(Date.now() + 600_000),
    notifyUrl,
    returnUrl: 'http://127.0.0.1/orders/1',
    clientAddress: '127.0.0.1',
    browser: { kind: 'phone' },
    ...changes,
  });
  return {
    ...result,
    channel: name,
    attemptNo,
    target: result.action?.url ?? result.action?.text ?? result.action?.params,
  };
}

async function paid(name, options = {}) {
  return control.pay((await start(name)).target, { notify: false, ...options });
}

function refundOf({ attemptNo }, amountFen) {
  return { attemptNo, refundNo: `R${serial++}`, amountFen, paidFen: 58_029, reason: '退票'.repeat(40), notifyUrl };
}

async function until(condition) {
  while (!(await condition())) await sleep(20);
}

beforeAll(async () => {
  sandbox = await startSandbox({ keys, dir });
  control = new SandboxClient(sandbox.url);
  merchant = createServer(async (request, response) => {
    const reply = onCallback({ headers: request.headers, body: await buffer(request) });
    response.writeHead(reply.statusCode).end(reply.body);
  });
  await new Promise((resolve) => merchant.listen(0, '127.0.0.1', resolve));
  notifyUrl = `http://127.0.0.1:${merchant.address().port}/notify`;
});
beforeEach(async () => {
  onCallback = () => ({ statusCode: 200, body: 'success' });
  await control.resetFaults();
  await control.setFaults({ refundDelayMs: 0, callbackCopies: 0 });
});
afterAll(async () => {
  await sandbox.close();
  merchant.close();
  rmSync(dir, { recursive: true });
});

describe.each(['alipay', 'wechat'])('%s', (name) => {
  it('takes a payment in every browser it serves, to the fen and the second', async () => {
    const channel = connect(name);
    for (const kind of channel.browsers) {
      const { attemptNo, target } = await start(name, { browser: { kind, openid: 'oFan' } });
      const trade = await control.pay(target, { paidAtMs: paidAt.getTime() - 86_400_000 });
      const capture = {
        attemptNo,
        transactionId: trade.transactionId,
        amountFen: 58_029,
        paidAt: new Date(trade.paidAtMs),
      };
      expect(await channel.query(attemptNo)).toEqual({ status: 'paid', capture });
      expect(channel.readCallback(await control.callback(trade))).toEqual({ kind: 'payment', capture });
      expect((await channel.close(attemptNo)).status).toBe('refused');
    }
  });

  it('lets a buyer pay at the cashier and return to the merchant', async () => {
    const page = await fetch((await start(name)).target, { headers: { referer: 'http://127.0.0.1/' } });
    expect(await page.text()).toMatch(/no real money moves.*&#60;b&#62;.*¥580\.29/s);
    const done = await fetch(page.url, {
      method: 'POST',
      body: new URLSearchParams({ action: 'pay' }),
      redirect: 'manual',
    });
    expect(done.headers.get('location')).toMatch('http://127.0.0.1/orders/1');
  });

  it('closes a declined trade so that it cannot be paid', async () => {
    const channel = connect(name);
    const { attemptNo, target } = await start(name);
    expect((await channel.query(attemptNo)).status).toBe(name === 'alipay' ? 'not-found' : 'unpaid');
    await control.decline(target);
    expect(await channel.query(attemptNo)).toEqual({ status: 'unpaid' });
    expect(await channel.close(attemptNo)).toEqual({ status: 'closed' });
    expect(await channel.query(attemptNo)).toEqual({ status: 'closed' });
    await expect(control.pay(target)).rejects.toThrow('closed');
  });

  it('refuses a callback that is altered, empty, or for another app or merchant', async () => {
    const callback = await control.callback(await paid(name));
    const readings = [
      connect(name).readCallback({ ...callback, body: callback.body.replace(/580\.29|支付成功/g, '0.01') }),
      connect(name).readCallback({ headers: {}, body: '' }),
      connect(name, { appId: 'other' }).readCallback(callback),
      connect(name, { sellerId: 'other', merchantId: 'other' }).readCallback(callback),
    ];
    expect(readings.map(({ kind }) => kind)).toEqual(['invalid', 'invalid', 'invalid', 'invalid']);
  });

  it('hears a callback again after refusing it, and is not fooled by probes', async () => {
    const channel = connect(name);
    const heard = [];
    onCallback = (callback) => {
      heard.push(channel.readCallback(callback).kind);
      return heard.length > 2 && heard.at(-1) === 'payment' ? channel.acknowledgement : channel.refusal;
    };
    await control.setFaults({ callbackCopies: 1, callbackProbes: true, callbackRetrySpeed: 1_000 });
    const trade = await paid(name, { notify: true });
    const expected =
      name === 'alipay' ? ['payment', 'payment', 'payment'] : ['invalid', 'payment', 'invalid', 'payment'];
    await until(() => heard.length >= expected.length);
    expect(heard).toEqual(expected);
    expect((await control.sendCallback(trade, 20)).filter((answer) => answer.acknowledged)).toHaveLength(20);
  });

  it.each(['hang', 'fail', 'rate-limit', 'bad-signature'])('calls the outcome unknown after %s', async (effect) => {
    const { attemptNo } = await paid(name);
    await control.setFaults({ calls: [{ call: `${name}.query`, effect }] });
    const channel = connect(name, effect === 'hang' ? { timeoutMs: 200 } : {});
    expect((await channel.query(attemptNo)).status).toBe('unknown');
  });

  it('refunds once although the reply was lost, and still calls the trade paid', async () => {
    const channel = connect(name);
    const refund = refundOf(await paid(name), 58_029);
    expect(await channel.queryRefund(refund)).toEqual({ status: 'not-found' });
    await control.setFaults({ calls: [{ call: `${name}.refund`, effect: 'fail-after', times: 1 }] });
    expect((await channel.refund(refund)).status).toBe('unknown');
    expect((await channel.refund(refund)).status).toBe(name === 'alipay' ? 'processing' : 'succeeded');
    expect((await channel.queryRefund(refund)).status).toBe('succeeded');
    expect((await channel.query(refund.attemptNo)).status).toBe('paid');
    const { refunds } = await control.ledger();
    expect(refunds.filter(({ attemptNo }) => attemptNo === refund.attemptNo)).toMatchObject([
      { amountFen: 58_029, feeFen: 348 },
    ]);
  });

  it('tells apart the ways a refund is refused, and never takes its notice for a payment', async () => {
    const channel = connect(name);
    const trade = await paid(name);
    const refund = refundOf(trade, 100);
    expect((await channel.refund(refundOf(trade, 58_030))).status).toBe('failed');
    await control.setFaults({ lowBalance: true, calls: [{ call: `${name}.refund`, effect: 'rate-limit', times: 1 }] });
    expect((await channel.refund(refund)).status).toBe('rate-limited');
    expect((await channel.refund(refund)).status).toBe('low-balance');
    await control.setFaults({ lowBalance: false });
    expect((await channel.refund(refund)).status).toBe('succeeded');
    const notice = await control.callback({ ...trade, refundNo: refund.refundNo });
    expect(channel.readCallback(notice)).toMatchObject({
      kind: 'refund',
      refundNo: refund.refundNo,
      status: 'succeeded',
    });
  });

  it("downloads a Beijing day's statement once it is ready", async () => {
    const channel = connect(name);
    const { attemptNo } = await paid(name, { paidAtMs: paidAt.getTime() });
    await control.editStatement(name, '2026-03-01', { add: [{ attemptNo: 'SHOP01', amountFen: 71 }] });
    const file = await buffer((await channel.downloadStatement('2026-03-01')).content);
    let csv = file.toString();
    if (name === 'alipay') {
      const zip = await JSZip.loadAsync(file, { decodeFileName: (bytes) => iconv.decode(Buffer.from(bytes), 'gbk') });
      csv = iconv.decode(await zip.file(/_20260301_业务明细\.csv$/)[0].async('nodebuffer'), 'gbk');
    }
    expect(csv).toContain(attemptNo);
    expect(csv).toContain('581.00');
    const [header, row] = csv.split('\r\n').filter((line) => !line.startsWith('#'));
    expect(row.split(',')).toHaveLength(header.split(',').length);
    expect(await channel.downloadStatement('2026-03-02')).toEqual({ status: 'no-business' });
    await control.setFaults({ statements: 'late' });
    expect(await channel.downloadStatement('2026-03-01')).toEqual({ status: 'not-yet' });
  });

  it('is turned away by the sandbox when it signs with the wrong key', async () => {
    const result = await connect(name, { privateKey: keys.alipay.privateKey }).query('A00000');
    expect(result).toEqual({ status: 'unknown', reason: expect.stringMatching(/invalid-signature|SIGN_ERROR/) });
  });
});

it('lets two sockets end with one error although the Alipay SDK is loaded', () => {
  const error = new Error('pool closed');
  const sockets = [new Socket(), new Socket()].map((socket) => socket.on('error', () => undefined).destroy(error));
  expect(sockets.map(({ destroyed }) => destroyed)).toEqual([true, true]);
});

describe('WeChat Pay alone', () => {
  afterEach(() => jest.restoreAllMocks());

  it('refuses a callback replayed five minutes later', async () => {
    const callback = await control.callback(await paid('wechat'));
    jest.spyOn(Date, 'now').mockReturnValue(Date.now() + 300_000);
    expect(connect('wechat').readCallback(callback).reason).toMatch('five minutes');
  });

  it.each([
    ['closed', 'closed'],
    ['abnormal', 'failed'],
  ])('follows a refund that ends %s', async (refundOutcome, status) => {
    const channel = connect('wechat');
    const refund = refundOf(await paid('wechat'), 100);
    await control.setFaults({ refundOutcome, refundDelayMs: 600_000 });
    expect(await channel.refund(refund)).toEqual({ status: 'processing' });
    jest.spyOn(Date, 'now').mockReturnValue(Date.now() + 600_000);
    expect((await channel.queryRefund(refund)).status).toBe(status);
  });

  it('fails a statement that does not match its hash', async () => {
    await paid('wechat', { paidAtMs: Date.parse('2026-04-01T04:00:00Z') });
    await control.setFaults({ damagedStatements: true });
    await expect(text((await connect('wechat').downloadStatement('2026-04-01')).content)).rejects.toThrow('hash');
  });
});

describe('the sandbox', () => {
  afterEach(() => jest.restoreAllMocks());

  it('refuses an expired link unless told to capture late', async () => {
    const { target } = await start('alipay');
    jest.spyOn(Date, 'now').mockReturnValue(Date.now() + 600_000);
    await expect(control.pay(target)).rejects.toThrow('run out');
    expect((await control.pay(target, { late: true })).status).toBe('paid');
  });

  it('signs a WeChat user in once per code and takes a message for them', async () => {
    const { appId: appid, appSecret: secret } = sandboxSettings(keys, sandbox.url).wechatAccount;
    const call = async (path, query, init) =>
      (await fetch(`${sandbox.url}${path}?${new URLSearchParams({ appid, secret, ...query })}`, init)).json();
    const { code, openid } = await control.wechatCode('fan');
    expect(await call('/sns/oauth2/access_token', { code })).toMatchObject({ openid });
    expect(await call('/sns/oauth2/access_token', { code })).toMatchObject({ errcode: 40163 });
    const { access_token } = await call('/cgi-bin/token', { grant_type: 'client_credential' });
    const body = JSON.stringify({ touser: openid, template_id: 'T1', data: {} });
    await call(
      '/cgi-bin/message/template/send',
      { access_token },
      { method: 'POST', headers: { 'content-type': 'application/json' }, body },
    );
    expect(await control.wechatMessages(openid)).toMatchObject([{ templateId: 'T1' }]);
  });

  it('keeps its books across a restart that tore the last line of its journal', async () => {
    await connect('alipay').refund(refundOf(await paid('alipay'), 100));
    const before = (await control.ledger()).trades;
    await sandbox.close();
    appendFileSync(join(dir, 'journal.jsonl'), '["trades","ali');
    sandbox = await startSandbox({ keys, dir });
    control = new SandboxClient(sandbox.url);
    const after = await control.ledger();
    expect(after.trades).toEqual(before);
    expect(after.refunds.at(-1)).toMatchObject({ amountFen: 100, status: 'succeeded' });
  });
});
