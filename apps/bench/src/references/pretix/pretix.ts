import { execFile, spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { STADIUM_SEATS } from '@frontrow/e2e/support/stadium';
import { newId } from '@frontrow/secrets';
import { freePort, startRedis, waitUntil } from '@frontrow/servers';
import type { Sample } from '../../runner/compare';
import { shuffledPairs } from '../../runner/crowd';
import { applyLoad, type Request } from '../../runner/load';
import type { Run } from '../../runner/scenario';
import { startPostgres } from './postgres';
import seedScript from './seed.py';

export const PRETIX_VERSION = '2026.10.1';
const VENV = join(__dirname, `../../../.cache/pretix-${PRETIX_VERSION}`);
const WORKERS = 2 * availableParallelism() + 1;
const MOST_PER_SECOND = 200;

const run = promisify(execFile);
const inVenv = (program: string): string => join(VENV, 'bin', program);

/** pretix as its manual advises: gunicorn, PostgreSQL, and Redis for caches and a Celery worker. Returns its measurer. */
export async function startPretix({ dir, lifetime }: Run): Promise<(seconds: number) => Promise<Sample>> {
  if (!existsSync(inVenv('gunicorn'))) {
    console.error(`Installing pretix ${PRETIX_VERSION} in ${VENV}…`);
    await run('python3', ['-m', 'venv', VENV]);
    await run(inVenv('pip'), ['install', '--quiet', `pretix==${PRETIX_VERSION}`, 'gunicorn']);
  }
  console.error('Starting pretix…');
  const port = await freePort();
  const password = newId();
  const redis = await lifetime.keep(startRedis({ dir: join(dir, 'pretix-redis') }));
  const env = {
    ...process.env,
    PRETIX_PRETIX_URL: 'http://localhost',
    PRETIX_PRETIX_DATADIR: join(dir, 'pretix'),
    PRETIX_PRETIX_LOGLEVEL: 'WARNING',
    PRETIX_DATABASE_BACKEND: 'postgresql',
    PRETIX_DATABASE_HOST: '127.0.0.1',
    PRETIX_DATABASE_PORT: String(await startPostgres(join(dir, 'postgres'), password, lifetime)),
    PRETIX_DATABASE_NAME: 'postgres',
    PRETIX_DATABASE_USER: 'pretix',
    PRETIX_DATABASE_PASSWORD: password,
    PRETIX_REDIS_LOCATION: `${redis.url}/0`,
    PRETIX_CELERY_BROKER: `${redis.url}/1`,
    PRETIX_CELERY_BACKEND: `${redis.url}/2`,
    SEATS: String(STADIUM_SEATS),
  };
  const manage = async (...args: string[]): Promise<string> =>
    (await run(inVenv('python'), ['-m', 'pretix', ...args], { env, cwd: dir })).stdout;
  await manage('migrate');
  const seeded = await manage('shell', '--command', seedScript);
  const { token, item } = JSON.parse(seeded.slice(seeded.indexOf('{"token"'))) as { token: string; item: number };
  await manage('dbshell', '--', '-c', 'ANALYZE');

  const serve = (program: string, ...args: string[]): void => {
    const { pid = NaN } = spawn(inVenv(program), args, { env, cwd: dir, stdio: 'ignore', detached: true });
    lifetime.defer(() => void process.kill(-pid, 'SIGKILL'));
  };
  serve('gunicorn', 'pretix.wsgi', '--preload', '--workers', String(WORKERS), '--bind', `127.0.0.1:${port}`);
  serve('celery', '-A', 'pretix.celery_app', 'worker', '--concurrency', '1');
  const answers = (): Promise<boolean> => fetch(`http://127.0.0.1:${port}/healthcheck/`).then(Boolean, () => false);
  if (!(await waitUntil(answers, 120_000))) throw new Error('pretix did not start.');

  const pairs = shuffledPairs(STADIUM_SEATS);
  return (seconds) => {
    const requests = pairs.splice(0, seconds * MOST_PER_SECOND).map((seats) => paidOrder(token, item, seats));
    return applyLoad({ port, requests, seconds, correct: [201], connections: 2 * WORKERS });
  };
}

function paidOrder(token: string, item: number, seats: number[]): Request {
  const positions = seats.map((seat) => ({ item, seat: String(seat), attendee_name: 'Zhang Sanfeng' }));
  return {
    path: '/api/v1/organizers/league/events/final/orders/',
    headers: { authorization: `Token ${token}` },
    body: { status: 'p', payment_provider: 'manual', email: 'fan@example.org', send_email: false, positions },
  };
}
