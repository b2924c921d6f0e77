import { buildRocketmq } from './build-rocketmq';
import { choosePort, LOOPBACK, recordedPort } from './ports';
import { findProcess, stopProcess } from './processes';
import { brokerSettings, JVM_OPTIONS, proxySettings, type Settings } from './rocketmq-settings';
import { type Command, LOG_FILE, runServer, type ServerProcess } from './run-server';
import { ServerFolder } from './server-folder';

const VALID_NAME = /^[\w%|-]{1,127}$/;
// The broker also listens two ports below its own.
const BROKER_PORT_OFFSETS = [0, -2];

export interface RocketmqOptions {
  dir: string;
  topics: readonly { name: string; type: 'NORMAL' | 'FIFO' | 'TRANSACTION' }[];
  groups: readonly { name: string; ordered: boolean }[];
  /** Replace those of `rocketmq-settings.ts`, by RocketMQ's names. */
  brokerSettings?: Settings;
}

export interface PrivateRocketmq extends ServerProcess {
  /** The gRPC proxy, as `host:port`. */
  endpoint: string;
}

/** A private Apache RocketMQ for tests and demos. It listens on loopback only, and asks for no password. */
export async function startRocketmq({ dir, ...declared }: RocketmqOptions): Promise<PrivateRocketmq> {
  const invalid = [...declared.topics, ...declared.groups].find(({ name }) => !VALID_NAME.test(name));
  if (invalid) throw new Error(`"${invalid.name}" is no RocketMQ name: use up to 127 letters, digits, _ and -`);

  const folder = new ServerFolder(dir);
  const signature = `-Dfolder=${folder.tag}`;
  const survivor = findProcess(signature);
  // Topics, groups and settings are read only at start.
  if (survivor && folder.read('declared.json') !== JSON.stringify(declared)) await stopProcess(survivor);
  folder.write('declared.json', JSON.stringify(declared));

  const server = await runServer({
    title: 'RocketMQ',
    folder,
    signature,
    prepare: () => prepareLauncher(folder, signature, declared.brokerSettings),
    isReady: async () => folder.read(LOG_FILE)?.includes('RocketMQ is ready') ?? false,
  });
  return { ...server, endpoint: `${LOOPBACK}:${recordedPort(folder)}` };
}

async function prepareLauncher(folder: ServerFolder, signature: string, overrides?: Settings): Promise<Command> {
  const { java, classPath } = await buildRocketmq();
  const nameServerPort = await choosePort(folder, { name: 'name-server' });
  const nameServer = `${LOOPBACK}:${nameServerPort}`;
  const brokerPort = await choosePort(folder, { name: 'broker', offsets: BROKER_PORT_OFFSETS });
  const broker = Object.entries({ ...brokerSettings(nameServer, brokerPort), ...overrides });
  folder.write('broker.properties', broker.map(([key, value]) => `${key}=${value}\n`).join(''));
  folder.write('proxy.json', JSON.stringify(proxySettings(nameServer, await choosePort(folder))));
  return {
    file: java,
    // RocketMQ keeps its store under user.home.
    args: [
      signature,
      ...JVM_OPTIONS,
      `-Duser.home=${folder.dir}`,
      '-cp',
      classPath,
      'frontrow.Launcher',
      `${nameServerPort}`,
    ],
    // Without NAMESRV_ADDR, RocketMQ's built-in client asks a host on the internet for a name server.
    env: { ...process.env, ROCKETMQ_HOME: folder.dir, NAMESRV_ADDR: nameServer },
  };
}
