// Installs Frontrow outside the checkout as a user would, and runs its demo.
// From `npm pack`, or with --git from this repository's last commit.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { root } from './set-up/run-step.mjs';

const DEMO_DEADLINE_MS = 300_000;
const home = mkdtempSync(join(tmpdir(), 'frontrow-package-'));
const frontrow = join(home, 'node_modules/.bin/frontrow');

function run(cwd, file, ...args) {
  return execFileSync(file, args, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] }).trim();
}

function source() {
  if (process.argv.includes('--git')) return `git+file://${root}#${run(root, 'git', 'rev-parse', 'HEAD')}`;
  return join(home, run(root, 'npm', 'pack', '--loglevel=warn', '--pack-destination', home).split('\n').at(-1));
}

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

async function readyAddress(demo) {
  for await (const line of createInterface({ input: demo.stdout })) {
    const [, url] = /ready at (\S+)/.exec(line) ?? [];
    if (url) return url;
  }
  throw new Error('The demo ended before it was ready');
}

async function get(url, init) {
  const response = await fetch(url, init);
  assert.equal(response.status, 200, `${url} answered ${response.status}`);
  return response;
}

async function visit(url) {
  for (const site of ['/', '/admin/', '/gate/']) {
    const page = await (await get(url + site)).text();
    const [script] = new RegExp(`(?<=src=")${site}assets/[^"]+\\.js`).exec(page) ?? [];
    assert.ok(script, `${site} is not its own site`);
    await (await get(url + script)).arrayBuffer();
  }
  const body = JSON.stringify({ username: 'operator', password: 'frontrow-demo' });
  await get(`${url}/api/admin/sessions`, { method: 'POST', headers: { 'content-type': 'application/json' }, body });
}

try {
  writeFileSync(join(home, 'package.json'), '{}');
  run(home, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', '--loglevel=error', source());

  const options = { cwd: home, stdio: ['ignore', 'pipe', 'inherit'], timeout: DEMO_DEADLINE_MS };
  const demo = spawn(frontrow, ['demo', '--port', String(await freePort())], options);
  const ended = once(demo, 'exit');
  try {
    await visit(await readyAddress(demo));
  } finally {
    demo.kill('SIGINT');
    await ended;
  }
  assert.equal(demo.exitCode, 0, 'The demo did not stop cleanly');
  console.log('The installed package runs the demo, with all three sites.');
} finally {
  rmSync(home, { recursive: true, force: true });
}
