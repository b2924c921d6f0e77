// Runs deploy/nginx.conf with only its ports, paths and upstream changed. Skipped where nginx is not installed.
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort } from '@frontrow/servers';
import { Client } from 'undici';
import { eventually } from '../support/eventually';

const hasNginx = !spawnSync('nginx', ['-v']).error;
const asked = [];
let dir, nginx, front, plainPort;

/** Stands for the gateway, so that the test can see what reaches it. */
const gateway = createServer(async (request, response) => {
  asked.push(request.url);
  if (request.url === '/api/live/stream') return void response.write('data: first\n\n');
  let bytes = 0;
  for await (const chunk of request) bytes += chunk.length;
  response.setHeader('cache-control', 'public, max-age=31536000, immutable');
  response.end(JSON.stringify({ bytes, address: request.headers['x-forwarded-for'] }));
}).on('upgrade', (_request, socket) => {
  socket.write('HTTP/1.1 101 Switching Protocols\r\nconnection: upgrade\r\nupgrade: websocket\r\n\r\n');
  socket.on('error', () => undefined).pipe(socket);
});

const ask = (path, options) => front.request({ method: 'GET', path, ...options });

(hasNginx ? describe : describe.skip)('the nginx front', () => {
  beforeAll(async () => {
    dir = mkdtempSync(join(tmpdir(), 'frontrow-nginx-'));
    // Started as root, nginx runs its workers as another user.
    chmodSync(dir, 0o755);
    const certificate = '-newkey rsa:2048 -nodes -keyout tls.key -out tls.crt -addext subjectAltName=IP:127.0.0.1';
    execFileSync('openssl', `req -x509 -subj /CN=test ${certificate}`.split(' '), { cwd: dir, stdio: 'ignore' });
    await once(gateway.listen(0, '127.0.0.1'), 'listening');
    const port = await freePort();
    plainPort = await freePort();
    const settings = readFileSync(join(__dirname, '../../../../deploy/nginx.conf'), 'utf8')
      .replace(/\/tmp\/|\/etc\/nginx\/tls\//g, `${dir}/`)
      .replace('gateway:3000', `127.0.0.1:${gateway.address().port}`)
      .replace('listen 8080', `listen 127.0.0.1:${plainPort}`)
      .replace('listen 8443', `listen 127.0.0.1:${port}`);
    writeFileSync(join(dir, 'nginx.conf'), settings);
    nginx = spawn('nginx', ['-e', 'stderr', '-c', join(dir, 'nginx.conf'), '-g', 'daemon off;'], { stdio: 'ignore' });
    front = new Client(`https://127.0.0.1:${port}`, { connect: { ca: readFileSync(join(dir, 'tls.crt')) } });
    await eventually(async () => (await ask('/')).body.dump());
  });

  afterAll(async () => {
    await front.destroy();
    nginx.kill();
    await once(nginx, 'exit');
    gateway.close().closeAllConnections();
    rmSync(dir, { recursive: true });
  });

  test('sends plain HTTP to HTTPS, and hides the probes', async () => {
    const { headers } = await fetch(`http://127.0.0.1:${plainPort}/orders?page=2`, { redirect: 'manual' });
    expect(headers.get('location')).toBe('https://127.0.0.1/orders?page=2');
    expect((await ask('/internal/health/ready')).statusCode).toBe(404);
  });

  test("passes on the client's real address, whatever the client claims", async () => {
    const { body } = await ask('/api/shows', { headers: { 'x-forwarded-for': '203.0.113.9' } });
    expect((await body.json()).address).toBe('127.0.0.1');
  });

  test('keeps assets and layouts, and nothing else', async () => {
    const paths = ['/assets/a.js', '/admin/assets/a.js', '/api/layouts/abc', '/api/tickets'];
    for (const path of [...paths, ...paths]) await (await ask(path)).body.dump();
    expect(paths.map((path) => asked.filter((url) => url === path).length)).toEqual([1, 1, 1, 2]);
  });

  test("lets staff's large uploads through", async () => {
    const { body } = await ask('/api/admin/plans', { method: 'POST', body: Buffer.alloc(3_000_000) });
    expect((await body.json()).bytes).toBe(3_000_000);
  });

  test('tunnels a WebSocket, and passes an event on while its stream is open', async () => {
    const { socket } = await front.upgrade({ path: '/api/live/socket', protocol: 'websocket' });
    socket.write('ping');
    expect(String(await once(socket, 'data'))).toBe('ping');
    socket.destroy();

    const { body } = await ask('/api/live/stream');
    expect(String(await once(body, 'data'))).toBe('data: first\n\n');
    body.on('error', () => undefined).destroy();
  });
});
