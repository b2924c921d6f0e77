import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readConfiguration } from './read-configuration';

const dir = mkdtempSync(join(tmpdir(), 'frontrow-configuration-'));
afterAll(() => rmSync(dir, { recursive: true }));

function read(text: string, env = {}) {
  writeFileSync(join(dir, 'config.json'), text);
  return readConfiguration(dir, env);
}

it('lays variables and their files over config.json, as Notepad saves it', () => {
  writeFileSync(join(dir, 'secret'), 'from a file\n');
  const configuration = read('\uFEFF{"port": 1,\r\n"sms": {"accessKeyId": "id", "signName": "星港"}}', {
    FRONTROW_PORT: '8080',
    FRONTROW_TRUSTED_PROXIES: '127.0.0.1, ::1',
    FRONTROW_SMS_ACCESS_KEY_SECRET_FILE: join(dir, 'secret'),
  });
  expect(configuration).toMatchObject({
    port: 8080,
    trustedProxies: ['127.0.0.1', '::1'],
    sms: { accessKeyId: 'id', accessKeySecret: 'from a file', signName: '星港' },
  });
});

it.each([
  ['{"publicURL": "http://127.0.0.1"}', /publicURL is not a known field/],
  ['{"port": 70000}', /port/],
  ['{\n"sms": {"accessKeySecret": "hunter2",}\n}', /config\.json is not valid JSON at line 2$/],
])('names the fault in %s', (text, fault) => {
  expect(() => read(text)).toThrow(fault);
});
