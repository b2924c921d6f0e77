import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { readBackup } from './backup-file';

const dir = mkdtempSync(join(tmpdir(), 'frontrow-backup-'));
afterAll(() => rmSync(dir, { recursive: true }));

const heading = '{"frontrowBackup":1,"secrets":{},"files":{}}\n';
const statement = { app: 'user', sql: '张'.repeat(50_000) };
const whole = gzipSync(`${heading}${JSON.stringify(statement)}\n`);

async function read(bytes) {
  writeFileSync(join(dir, 'backup'), bytes);
  const statements = [];
  for await (const each of (await readBackup(join(dir, 'backup'))).statements) statements.push(each);
  return statements;
}

it('reads a statement that spans many pieces', async () => expect(await read(whole)).toEqual([statement]));

it.each([
  ['is not a Frontrow backup', () => gzipSync('{"frontrowBackup":1}')],
  ['a line is of another kind of file', () => gzipSync('-- MariaDB dump\n')],
  ['a line is of another kind of file', () => gzipSync(`${heading}null\n`)],
  ['a line is over 64 MB', () => Buffer.concat(Array(65).fill(gzipSync(Buffer.alloc(1e6))))],
  ['unexpected end of file', () => whole.subarray(0, -4)],
])('refuses a file with "%s"', (cause, make) => expect(read(make())).rejects.toThrow(cause));
