import { playThroughFaults, type Theatre } from '../../live/same-score';
import type { Drill } from '../runner/drill';

export const sameScore: Drill = {
  name: 'same-score',
  summary: '1,000 spectators on three transports, through disconnects, a killed instance and an emptied Redis',
  async run({ stage, random }) {
    const theatre: Theatre = {
      admin: stage.admin,
      origins: [stage.url],
      instance: stage.copiesOf('live')[0],
      async withoutRedis(work) {
        await stage.redis.kill();
        await work().finally(() => stage.redis.start());
      },
    };
    const { violations, ...figures } = await playThroughFaults(theatre, { random, clients: 1000, taps: 40 });
    await stage.connected();
    return { figures, violations: violations.map((detail) => ({ promise: 'same-score', detail })) };
  },
};
