export { FolderInUse, lockFolder } from './lock-folder';
export { freePort } from './ports';
export { requireProgram } from './programs.cjs';
export { ServerFolder } from './server-folder';
export { startMysql } from './start-mysql';
export { startRedis } from './start-redis';
export { startRedisCluster, startRedisSentinel } from './start-redis-group';
export { type PrivateRocketmq, type RocketmqOptions, startRocketmq } from './start-rocketmq';
export { waitUntil } from './wait-until';
