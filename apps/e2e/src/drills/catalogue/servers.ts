import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal } from '@frontrow/contracts';
import { addAttendee, withConsent } from '@frontrow/contracts/user';
import { Redis } from 'ioredis';
import { newPerson } from '../../support/buy';
import { underFault } from '../runner/under-fault';
import { killAndRestart, outageMs } from './outage';

export const redisEmptied = underFault({
  name: 'redis-emptied',
  summary: 'Redis loses its locks, limits and streams, five times over',
  async strike({ stage, random }) {
    const redis = new Redis(stage.installation.redisUrl);
    try {
      for (let time = 0; time < 5; time++) await sleep(random.below(500)).then(() => redis.flushall());
    } finally {
      redis.disconnect();
    }
  },
});

export const redisStopped = underFault({
  name: 'redis-stopped',
  summary: 'Redis is killed, and comes back empty',
  strike: ({ stage, random }) => killAndRestart(stage.redis, random),
});

export const mysqlKilled = underFault({
  name: 'mysql-killed',
  summary: 'kill -9 of MySQL',
  strike: ({ stage, random }) => killAndRestart(stage.mysql, random),
});

export const mysqlFrozen = underFault({
  name: 'mysql-frozen',
  summary: 'MySQL stops answering with its port open, until requests are refused rather than kept waiting',
  async strike({ stage, crowd }) {
    await stage.mysql.freeze();
    // A new attendee needs no other app, so only the query's own deadline can end the wait.
    const asking = stage.actors.fan().call(addAttendee, { body: withConsent(newPerson()), deadlineMs: 20_000 });
    const answer = await asking.catch(() => undefined);
    await stage.mysql.thaw();
    if (!(answer instanceof Refusal && answer.code === 'UNAVAILABLE')) {
      crowd.violations.push({ promise: 'recovers', detail: 'A request was not refused while MySQL was frozen' });
    }
  },
});

export const brokerStopped = underFault({
  name: 'broker-stopped',
  summary: 'RocketMQ is killed, and comes back with its data',
  only: 'cluster',
  async strike({ stage: { rocketmq }, random }) {
    await rocketmq?.kill();
    await sleep(outageMs(random));
    await rocketmq?.start();
  },
});

export const brokerWiped = underFault({
  name: 'broker-wiped',
  summary: 'RocketMQ is killed, and comes back without its messages and offsets',
  only: 'cluster',
  strike: ({ stage }) => stage.wipeRocketmq(),
});
