export { type FolderLock, lockFolder } from './lock-folder';
export { freePort } from './ports';
export { type ProgramName, requireProgram, requirePrograms } from './programs.cjs';
export type { PrivateServer, ServerOptions } from './run-server';
export { startMysql } from './start-mysql';
export { startRedis } from './start-redis';
export { type RedisCluster, type RedisSentinel, startRedisCluster, startRedisSentinel } from './start-redis-group';
export { type PrivateRocketmq, type RocketmqOptions, startRocketmq } from './start-rocketmq';
