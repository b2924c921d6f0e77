import { freePort, LOOPBACK } from './ports';
import { askRedis, type RedisRole, runRedis } from './run-redis';
import type { PrivateServer } from './run-server';
import { ServerFolder } from './server-folder';
import { waitUntil } from './wait-until';

const MASTER_NAME = 'frontrow';
const SLOTS = 16_384;
const CLUSTER_SIZE = 3;
const FORM_TIMEOUT_MS = 60_000;

export interface RedisGroup {
  /** Of every member, sentinels too. */
  password: string;
  stop(): Promise<void>;
}

export interface RedisSentinel extends RedisGroup {
  masterName: string;
  master: PrivateServer;
  replica: PrivateServer;
  sentinels: PrivateServer[];
}

export interface RedisCluster extends RedisGroup {
  nodes: PrivateServer[];
}

type StartMember = (name: string, role: RedisRole) => Promise<PrivateServer>;

/** For tests, in an empty folder: a master, a replica, and a sentinel that promotes it a second after the master dies. */
export function startRedisSentinel({ dir }: { dir: string }): Promise<RedisSentinel> {
  return startGroup(dir, async (start, password) => {
    const settings = [`masterauth ${password}`, 'repl-diskless-sync-delay 0'];
    const master = await start('master', { settings });
    const replica = await start('replica', { settings: [...settings, `replicaof ${LOOPBACK} ${master.port}`] });
    await untilReplyHas('master_link_status:up', replica, 'INFO', 'replication');
    const sentinel = await start('sentinel', {
      args: ['--sentinel'],
      settings: [
        `sentinel monitor ${MASTER_NAME} ${LOOPBACK} ${master.port} 1`,
        `sentinel auth-pass ${MASTER_NAME} ${password}`,
        `sentinel down-after-milliseconds ${MASTER_NAME} 1000`,
        `sentinel failover-timeout ${MASTER_NAME} 5000`,
      ],
    });
    await untilReplyHas('master-link-status,ok', sentinel, 'SENTINEL', 'REPLICAS', MASTER_NAME);
    return { masterName: MASTER_NAME, master, replica, sentinels: [sentinel] };
  });
}

/** For tests, in an empty folder: three masters that share the slots. Needs Redis 7. */
export function startRedisCluster({ dir }: { dir: string }): Promise<RedisCluster> {
  return startGroup(dir, async (start) => {
    const nodes: PrivateServer[] = [];
    const firstSlot = (index: number): number => Math.floor((index * SLOTS) / CLUSTER_SIZE);
    for (let index = 0; index < CLUSTER_SIZE; index++) {
      const busPort = await freePort();
      const node = await start(`node-${index}`, { settings: ['cluster-enabled yes', `cluster-port ${busPort}`] });
      await askRedis(node.url, 'CLUSTER', 'ADDSLOTSRANGE', firstSlot(index), firstSlot(index + 1) - 1);
      for (const earlier of nodes) await askRedis(earlier.url, 'CLUSTER', 'MEET', LOOPBACK, node.port, busPort);
      nodes.push(node);
    }
    for (const node of nodes) await untilReplyHas('cluster_state:ok', node, 'CLUSTER', 'INFO');
    return { nodes };
  });
}

async function startGroup<Members>(
  dir: string,
  form: (start: StartMember, password: string) => Promise<Members>,
): Promise<Members & RedisGroup> {
  const folder = new ServerFolder(dir);
  const password = folder.password();
  const members: PrivateServer[] = [];
  const start: StartMember = async (name, role) => {
    const member = await runRedis({ dir: folder.path(name) }, { ...role, password });
    members.push(member);
    return member;
  };
  const stop = async (): Promise<void> => {
    await Promise.all(members.map((member) => member.stop()));
  };
  try {
    return { ...(await form(start, password)), password, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

async function untilReplyHas(text: string, server: PrivateServer, command: string, ...args: string[]): Promise<void> {
  const hasText = async (): Promise<boolean> => String(await askRedis(server.url, command, ...args)).includes(text);
  if (!(await waitUntil(hasText, FORM_TIMEOUT_MS))) throw new Error(`Redis on port ${server.port} never said ${text}`);
}
