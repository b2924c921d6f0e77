import { postScore } from '@frontrow/contracts/match';
import { newMatch } from '@frontrow/e2e/live/matches';
import { auditArena, openArena } from '../runner/arena';
import { Audience } from '../runner/audience';
import { Buyers } from '../runner/buyers';
import { memoryByProcess, total } from '../runner/processes';
import type { Scenario } from '../runner/scenario';

const LIMIT_MB = 1024;
const MOST_PER_SECOND = 400;

export const footprint: Scenario = {
  name: 'footprint',
  summary: 'Peak memory of Node, MySQL and Redis with 10,000 fans connected and a sale at full speed, against 1,024 MB',
  unit: 'MB',
  target: 1,
  async measure(run) {
    const { lifetime, seconds, pairs, sockets = 10_000 } = run;
    const arena = await openArena(run);
    const buyers = await Buyers.open(arena);
    const params = { matchId: (await newMatch(arena.admin)).id };
    const audience = new Audience();
    lifetime.defer(() => audience.stop());
    const tokens = Array.from({ length: sockets }, () => arena.actors.fan().token ?? '');
    await audience.add({ port: arena.port, ...params, count: sockets, tokens });

    let purchases = 0;
    for (let round = 1; round <= pairs; round++) {
      await buyers.prepare(seconds * MOST_PER_SECOND);
      const buying = buyers.buyFor(seconds);
      const { events } = await arena.admin.expect(postScore, { params, body: { status: 'live', points: [round, 0] } });
      await audience.reach(events.at(-1)?.seq ?? 0);
      purchases += (await buying).purchases;
    }
    // The peaks need not have come at one moment, so their sum errs on the high side.
    const peakMb = await memoryByProcess(arena, 'VmHWM');
    await auditArena(arena);
    return { ours: total(peakMb), reference: LIMIT_MB, ratio: LIMIT_MB / total(peakMb), peakMb, sockets, purchases };
  },
};
