import { execFileSync } from 'node:child_process';
import { chmodSync, chownSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Lifetime } from '@frontrow/cli/process/lifetime';
import { freePort } from '@frontrow/servers';

const NOBODY = 65_534;
// As durable as our MySQL, with the same memory.
const SETTINGS = [
  'listen_addresses=127.0.0.1',
  'unix_socket_directories=',
  'shared_buffers=256MB',
  'random_page_cost=1.1',
];

/** A scratch PostgreSQL on loopback. Returns its port. */
export async function startPostgres(dir: string, password: string, lifetime: Lifetime): Promise<number> {
  const bin = execFileSync('pg_config', ['--bindir'], { encoding: 'utf8' }).trim();
  // PostgreSQL refuses to run as root.
  const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : undefined;
  mkdirSync(dir);
  if (user) {
    chmodSync(dirname(dir), 0o711);
    chownSync(dir, user.uid, user.gid);
  }
  const run = (program: string, args: string[]): unknown =>
    execFileSync(join(bin, program), args, { ...user, cwd: dir });

  const port = await freePort();
  writeFileSync(join(dir, 'password'), password);
  run('initdb', [
    '-D',
    'data',
    '-U',
    'pretix',
    '-E',
    'UTF8',
    '--locale=C',
    '--auth=scram-sha-256',
    '--pwfile=password',
  ]);
  const options = [`port=${port}`, ...SETTINGS].map((setting) => `-c ${setting}`).join(' ');
  run('pg_ctl', ['start', '-D', 'data', '-l', 'log', '-o', options]);
  lifetime.defer(() => void run('pg_ctl', ['stop', '-D', 'data', '-m', 'immediate']));
  return port;
}
