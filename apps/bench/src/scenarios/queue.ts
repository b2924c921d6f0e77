import { readQueue } from '@frontrow/contracts/ticket';
import { Database, openDataSource } from '@frontrow/database';
import { eventually } from '@frontrow/e2e/support/eventually';
import { createShowOnSale } from '@frontrow/e2e/support/shows';
import { stadiumLayout } from '@frontrow/e2e/support/stadium';
import { newId } from '@frontrow/secrets';
import { Baseline } from '../references/baseline';
import { emptyRouteRate } from '../references/empty-route';
import { auditArena, openArena, type Arena } from '../runner/arena';
import { compare, type Sample } from '../runner/compare';
import { applyLoad } from '../runner/load';
import type { Scenario } from '../runner/scenario';

const MOST_FANS = 500_000;
/** A run that is shorter than the usual ten seconds is a trial, and gets a smaller crowd. */
const FANS_A_SECOND_MEASURED = 50_000;
const ROWS_AT_ONCE = 10_000;

/** Writes the places straight into an untouched room, and returns the seconds from then until their order is known. */
async function fillRoom(arena: Arena, database: Database, saleId: string, fans: number): Promise<number> {
  const poll = async (): Promise<number | null | undefined> =>
    (await arena.actors.anyone.expect(readQueue, { params: { saleId } })).phases[0]?.shuffled;
  await eventually(poll);
  for (let joined = 0; joined < fans; joined += ROWS_AT_ONCE) {
    const rows = Array.from({ length: ROWS_AT_ONCE }, (_, index) => [saleId, newId(), joined + index + 1]);
    await database.run('INSERT INTO queue_place (phaseId, accountId, arrival) VALUES ?', [rows]);
  }
  await database.run('UPDATE waiting_room SET joined = ? WHERE phaseId = ?', [fans, saleId]);
  const openedAt = Date.now();
  await eventually(async () => {
    if ((await poll()) !== fans) throw new Error('The fans were not shuffled.');
  });
  return (Date.now() - openedAt) / 1000;
}

export const queue: Scenario = {
  name: 'queue',
  summary: "Polling one's place while 500,000 fans wait and the queue moves, against an empty route",
  unit: 'polls/s',
  target: 0.6,
  async measure(run) {
    const arena = await openArena(run);
    const baseline = await Baseline.start(arena, run.lifetime);
    const database = new Database(await openDataSource(arena.installation.databaseUrls.ticket ?? ''));
    run.lifetime.defer(() => database.onApplicationShutdown());
    const { saleId } = await createShowOnSale(arena, { plan: stadiumLayout(), sale: { waitingRoom: true } });
    const fans = Math.min(MOST_FANS, Math.ceil(run.seconds) * FANS_A_SECOND_MEASURED);
    const shuffleSeconds = await fillRoom(arena, database, saleId, fans);

    const requests = [{ path: `/api/sales/${saleId}/queue`, headers: { 'accept-encoding': 'gzip' } }];
    const ours = (seconds: number = run.seconds): Promise<Sample> =>
      applyLoad({ port: arena.port, requests, seconds, loop: true, correct: [200] });
    const reference = (seconds: number = run.seconds): Promise<Sample> => emptyRouteRate(baseline, seconds);
    for (const side of [ours, reference]) await side(2);
    const result = await compare({ ...run, ours, reference });
    await auditArena(arena);
    return { ...result, fans, shuffleSeconds };
  },
};
