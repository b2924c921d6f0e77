import { STADIUM_SEATS } from '@frontrow/e2e/support/stadium';
import { auditArena, openArena } from '../runner/arena';
import { compare, median, type Sample } from '../runner/compare';
import { Crowd } from '../runner/crowd';
import { applyLoad, type Load } from '../runner/load';
import type { Scenario } from '../runner/scenario';
import { pairedStadiumOnSale } from '../runner/stadiums';
import { ourHoldRate } from './holds';

const LARGEST_PARTY = 4;
/** A fifth more than there is room for, so that somebody still wants the last single seat. */
const PARTIES = Math.ceil((1.2 * STADIUM_SEATS) / ((1 + LARGEST_PARTY) / 2));
const WARM_UP_SECONDS = 1;
/** Within the life of a hold, so that no seat is counted twice. */
const MOST_SECONDS = 280;

export const sellout: Scenario = {
  name: 'sellout',
  summary: `Best available for parties of 1 to ${LARGEST_PARTY} until the stadium is full, against our own holds`,
  unit: 'holds/s',
  target: 0.7,
  async measure(run) {
    const arena = await openArena(run);
    const crowd = new Crowd(arena);
    const rush = async (limits: Pick<Load, 'seconds' | 'untilSeats' | 'loop'>): ReturnType<typeof applyLoad> => {
      const { show } = await pairedStadiumOnSale(arena);
      const requests = Array.from({ length: PARTIES }, (_, party) =>
        crowd.newHold(show, { best: { size: 1 + (party % LARGEST_PARTY), allowSplit: true } }),
      );
      return applyLoad({ port: arena.port, requests, correct: [200], ...limits });
    };
    const times: number[] = [];
    const ours = async (): Promise<Sample> => {
      const sample = await rush({ seconds: MOST_SECONDS, untilSeats: STADIUM_SEATS });
      times.push(sample.seconds);
      return sample;
    };
    const named = ourHoldRate(arena);

    await rush({ seconds: WARM_UP_SECONDS, loop: true });
    const result = await compare({ ...run, ours, reference: () => named(run.seconds) });
    await auditArena(arena);
    return { ...result, seats: STADIUM_SEATS, seconds: median(times) };
  },
};
