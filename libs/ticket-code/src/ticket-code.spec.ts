import { checkCode, makeCode, measureClockOffsetMs, serverNowMs } from '.';
import { nodeEd25519, TicketCodeIssuer } from './node';

const [oldSecret, secret] = ['a', 'b'].map((letter) => letter.repeat(32));
const issuer = new TicketCodeIssuer(secret, [oldSecret]);
const claims = { ticketId: '0123456789abcdefghijklmn', showId: 'z'.repeat(24), shareNumber: 37 };
const nowMs = Date.UTC(2027, 0, 2);
const credential = issuer.credential(claims);
const code = makeCode(credential, nowMs);

it('writes the same 311 capitals and digits with either provider', () => {
  expect(code).toMatch(/^[0-9A-Z]{311}$/);
  expect(makeCode(credential, nowMs, nodeEd25519)).toBe(code);
});

describe.each([
  ['online', (text, atMs = nowMs) => issuer.check(text, atMs)],
  ['offline in a browser', (text, atMs = nowMs) => checkCode(text, issuer.publicKeys(), atMs)],
  ['offline in Node', (text, atMs = nowMs) => checkCode(text, issuer.publicKeys(), atMs, nodeEd25519)],
])('checking %s', (_, check) => {
  it('accepts a fresh code, also through Caps Lock', () => {
    expect(check(`${code.toLowerCase()}\r\n`)).toEqual({ status: 'valid', printed: false, ...claims });
  });

  it('accepts a code for one minute in all', () => {
    const statuses = [-20_001, -20_000, 39_999, 40_000].map((ms) => check(code, nowMs + ms).status);
    expect(statuses).toEqual(['stale', 'valid', 'valid', 'stale']);
  });

  it('accepts a printed code at any time', () => {
    expect(check(issuer.printedCode(claims), 0)).toEqual({ status: 'valid', printed: true, ...claims });
  });

  it('refuses a change to any field', () => {
    for (const at of [0, 1, 10, 30, 54, 55, 80, 105, 150, 210, 211, 310]) {
      const changed = code.slice(0, at) + (code[at] === 'Z' ? 'Y' : 'Z') + code.slice(at + 1);
      expect(check(changed)).toEqual({ status: 'invalid' });
    }
  });

  it('lets a credential make neither a printed code nor another ticket', () => {
    expect(check(`P${code.slice(1, 55)}${code.slice(105, 205)}`).status).toBe('invalid');
    expect(check(makeCode(credential.replace('0123456789', '9876543210'), nowMs)).status).toBe('invalid');
  });

  it('accepts a retired key and no stranger', () => {
    const under = (key) => check(makeCode(new TicketCodeIssuer(key).credential(claims), nowMs)).status;
    expect([oldSecret, 'c'.repeat(32)].map(under)).toEqual(['valid', 'invalid']);
  });

  it('refuses other text', () => {
    for (const text of ['', 'hello', credential, code.slice(1)]) expect(check(text).status).toBe('invalid');
  });
});

it('works on a phone whose clock is years out', () => {
  const serverMs = Date.now() + 1e11;
  const offsetMs = measureClockOffsetMs({ serverMs, sentAtMs: Date.now() - 400, receivedAtMs: Date.now() });
  expect(issuer.check(makeCode(credential, serverNowMs(offsetMs)), serverMs).status).toBe('valid');
});
