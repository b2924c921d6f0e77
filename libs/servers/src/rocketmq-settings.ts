import { LOOPBACK } from './ports';

export type Settings = Record<string, string | number | boolean>;

const CLUSTER_NAME = 'DefaultCluster';
const MIB = 1024 * 1024;

export const JVM_OPTIONS = [
  '-Xmx384m',
  '-Xss512k',
  '-XX:MaxDirectMemorySize=256m',
  '-XX:+ExitOnOutOfMemoryError',
  // The quick compiler and the plain collector leave a small machine's cores to the apps.
  '-XX:TieredStopAtLevel=1',
  '-XX:+UseSerialGC',
  ...['java.lang', 'java.nio', 'sun.nio.ch', 'jdk.internal.ref'].map(
    (name) => `--add-opens=java.base/${name}=ALL-UNNAMED`,
  ),
  '-Djava.net.preferIPv4Stack=true',
  '-Dtls.server.mode=disabled', // Its native library is missing on Arm.
  '-Drmq.logback.configurationFile=private.logback.xml',
  '-Dcom.rocketmq.proxy.configPath=proxy.json',
];

export function brokerSettings(nameServer: string, port: number): Settings {
  return {
    brokerClusterName: CLUSTER_NAME,
    brokerName: 'frontrow',
    namesrvAddr: nameServer,
    listenPort: port,
    bindAddress: LOOPBACK,
    brokerIP1: LOOPBACK,
    brokerIP2: LOOPBACK,
    autoCreateTopicEnable: false,
    autoCreateSubscriptionGroup: false,
    defaultTopicQueueNums: 4,
    flushDiskType: 'SYNC_FLUSH',
    waitTimeMillsInSendQueue: 3000,
    // An undecided message is first checked after 2 s, and given up after half an hour.
    transactionTimeOut: 2000,
    transactionCheckInterval: 2000,
    transactionCheckMax: 900,
    // Decisions are recorded in batches. One still unrecorded at its first check would be delivered twice.
    transactionOpBatchInterval: 300,
    // The default files take gigabytes.
    mappedFileSizeCommitLog: 64 * MIB,
    mappedFileSizeConsumeQueue: 600_000,
    mappedFileSizeTimerLog: 16 * MIB,
    maxHashSlotNum: 10_000,
    maxIndexNum: 40_000,
    enableCompaction: false,
    reviveQueueNum: 2,
  };
}

export function proxySettings(nameServer: string, port: number): Settings {
  return {
    proxyMode: 'LOCAL',
    rocketMQClusterName: CLUSTER_NAME,
    namesrvAddr: nameServer,
    grpcServerPort: port,
    localServeAddr: LOOPBACK,
    remotingAccessAddr: LOOPBACK,
    minInvisibleTimeMillsForRecv: 1000,
    grpcClientConsumerMinLongPollingTimeoutMillis: 1000,
  };
}
