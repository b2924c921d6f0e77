import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Cluster, Redis } from 'ioredis';
import { createConnection } from 'mysql2/promise';
import { lockFolder, startMysql, startRedis, startRedisCluster, startRedisSentinel } from '.';
import { askRedis } from './run-redis';
import { waitUntil } from './wait-until';

const root = mkdtempSync(join(tmpdir(), 'frontrow servers 票 '));
const started = [];

async function track(starting) {
  const server = await starting;
  started.push(server);
  return server;
}

async function query(url, sql) {
  const connection = await createConnection({ uri: url, multipleStatements: true });
  const [rows] = await connection.query(sql).finally(() => connection.end());
  return rows;
}

afterAll(async () => {
  await Promise.all(started.map((server) => server.stop()));
  rmSync(root, { recursive: true });
});

describe('a private MySQL', () => {
  const dir = join(root, 'long '.repeat(30), 'mysql');
  let mysql;

  beforeAll(async () => {
    mkdirSync(join(dir, 'unfinished-earlier'), { recursive: true });
    writeFileSync(join(dir, 'unfinished-earlier', 'ibdata1'), 'cut short');
    mysql = await track(startMysql({ dir }));
  }, 180_000);

  it('redoes a first start that was cut short, and flushes every commit', async () => {
    expect(existsSync(join(dir, 'unfinished-earlier'))).toBe(false);
    const sql = 'SELECT @@innodb_flush_log_at_trx_commit flush, @@bind_address host, @@character_set_server charset';
    expect(await query(mysql.url, sql)).toEqual([{ flush: 1, host: '127.0.0.1', charset: 'utf8mb4' }]);
  });

  it('lets nobody in without the password, which only the owner can read', async () => {
    await expect(query(`mysql://root@127.0.0.1:${mysql.port}`, 'SELECT 1')).rejects.toThrow('Access denied');
    for (const file of ['password', 'administrator.sql']) expect(statSync(join(dir, file)).mode & 0o077).toBe(0);
  });

  it('is adopted while it still runs', async () => {
    expect(await startMysql({ dir })).toMatchObject({ adopted: true, pid: mysql.pid, url: mysql.url });
  });

  it('comes back from kill -9 at the same URL with every commit', async () => {
    await query(mysql.url, 'CREATE DATABASE shop; CREATE TABLE shop.sold (seat INT); INSERT INTO shop.sold VALUES (7)');
    process.kill(mysql.pid, 'SIGKILL');
    expect(await track(startMysql({ dir }))).toMatchObject({ adopted: false, url: mysql.url });
    expect(await query(mysql.url, 'SELECT seat FROM shop.sold')).toEqual([{ seat: 7 }]);
  });
});

describe('a private Redis', () => {
  it('restarts empty at the same URL, also when it was stopped after adoption', async () => {
    const dir = join(root, 'redis');
    const first = await track(startRedis({ dir }));
    await askRedis(first.url, 'SET', 'seat', 7);
    const adopted = await startRedis({ dir });
    expect(adopted).toMatchObject({ adopted: true, pid: first.pid });
    await adopted.stop();
    expect(await track(startRedis({ dir }))).toMatchObject({ adopted: false, url: first.url });
    expect(await askRedis(first.url, 'GET', 'seat')).toBeNull();
  });

  it('is not mistaken for the server of a copied folder, which moves to a free port', async () => {
    const original = await track(startRedis({ dir: join(root, 'original') }));
    mkdirSync(join(root, 'copy'));
    for (const file of ['password', 'server.port']) {
      writeFileSync(join(root, 'copy', file), readFileSync(join(root, 'original', file)));
    }
    const copy = await track(startRedis({ dir: join(root, 'copy') }));
    expect(copy.adopted).toBe(false);
    expect(copy.port).not.toBe(original.port);
    await expect(startRedis({ dir: join(root, 'third'), port: copy.port })).rejects.toThrow(
      `${copy.port} on 127.0.0.1 is taken`,
    );
  });

  it('says in one line why it did not start', async () => {
    const binary = join(root, 'broken');
    writeFileSync(binary, '#!/bin/sh\necho starting\necho Failed to allocate memory\necho bye', { mode: 0o700 });
    const dir = join(root, 'failing');
    await expect(startRedis({ dir, binary })).rejects.toThrow(/^Redis did not start: Failed to allocate memory .*$/);
    await expect(startRedis({ dir, binary: join(root, 'absent') })).rejects.toThrow(/^Redis did not start: .*ENOENT/);
  });

  it('leads its own process group, out of reach of Ctrl-C', async () => {
    const { pid } = await track(startRedis({ dir: join(root, 'grouped') }));
    expect(process.kill(-pid, 0)).toBe(true);
  });

  it('fails over to the replica under Sentinel', async () => {
    const { master, replica, sentinels, masterName, password } = await track(
      startRedisSentinel({ dir: join(root, 's') }),
    );
    process.kill(master.pid, 'SIGKILL');
    expect(await waitUntil(async () => (await askRedis(replica.url, 'ROLE'))[0] === 'master', 40_000)).toBe(true);
    const addresses = sentinels.map(({ port }) => ({ host: '127.0.0.1', port }));
    const redis = new Redis({ sentinels: addresses, name: masterName, password, sentinelPassword: password });
    redis.on('error', () => undefined);
    expect(await redis.set('seat', 7).finally(() => redis.disconnect())).toBe('OK');
  });

  it('spreads keys over the nodes of a cluster', async () => {
    const { nodes, password } = await track(startRedisCluster({ dir: join(root, 'cluster') }));
    const cluster = new Cluster([{ host: '127.0.0.1', port: nodes[0].port }], { redisOptions: { password } });
    await Promise.all(['a', 'b', 'c'].map((key) => cluster.set(key, 1))).finally(() => cluster.disconnect());
    expect(await Promise.all(nodes.map(({ url }) => askRedis(url, 'DBSIZE')))).toEqual([1, 1, 1]);
  });
});

describe('the lock on a data folder', () => {
  it('refuses a second holder until it is released', () => {
    const lock = lockFolder(root);
    expect(() => lockFolder(root)).toThrow(`in use by process ${process.pid}`);
    lock.release();
    lockFolder(root).release();
  });

  it('is not passed on to the servers that its holder starts', async () => {
    const lock = lockFolder(root);
    const child = spawn('sleep', ['60']);
    await once(child, 'spawn');
    lock.release();
    expect(() => lockFolder(root).release()).not.toThrow();
    child.kill();
  });
});
