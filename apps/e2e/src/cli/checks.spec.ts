import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sampleResidentId } from '@frontrow/identity/sample';
import { frontrow } from './frontrow';

const samples = join(__dirname, '../../../../../shared/samples');
const withSamples = existsSync(samples) ? it : it.skip;
const dir = mkdtempSync(join(tmpdir(), 'frontrow-checks-'));
afterAll(() => rmSync(dir, { recursive: true }));

function saved(name: string, text: string) {
  writeFileSync(join(dir, name), text);
  return join(dir, name);
}

withSamples('counts the seats of a plan', async () => {
  const { code, stdout } = await frontrow('plan', 'check', join(samples, 'plans/untidy-studio.json'), '--json');
  expect([code, JSON.parse(stdout)]).toEqual([0, { seats: 32, categories: 2, notes: expect.any(Array) }]);
});

withSamples('adds up a statement', async () => {
  const { stdout } = await frontrow('statement', 'check', join(samples, 'bills/wechat-bill-ALL-2019.csv'), '--json');
  expect(JSON.parse(stdout)).toEqual({ payments: { count: 31, fen: 47 }, refunds: { count: 14, fen: 14 } });
});

it("gives a guest list's good rows and its faults, and fails on a fault", async () => {
  const documentNumber = sampleResidentId(1);
  const file = saved('guests.csv', `姓名,证件号码\n张三,${documentNumber}\n李四,${documentNumber}\n`);
  const { code, stdout, stderr } = await frontrow('guests', 'check', file, '--json');
  expect(JSON.parse(stdout)).toMatchObject({ rows: [{ name: '张三', documentNumber }], errors: [{ row: 3 }] });
  expect([code, stderr]).toEqual([1, `frontrow: ${file}: Row 3: The same document is on row 2.\n`]);
});

it.each([
  ['plan', () => saved('cut.json', '{"zones": ['), /cut\.json: line 1/],
  ['statement', () => join(dir, 'absent.csv'), /absent\.csv: there is no such file/],
  ['guests', () => dir, /it is not a file/],
])('%s check names the cause on standard error, and prints no document', async (kind, file, cause) => {
  expect(await frontrow(kind, 'check', file(), '--json')).toEqual({
    code: 1,
    stdout: '',
    stderr: expect.stringMatching(cause),
  });
});
