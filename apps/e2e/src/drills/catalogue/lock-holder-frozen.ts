import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Lifetime, startProcesses } from '@frontrow/cli';
import { Refusal } from '@frontrow/contracts';
import { holdSeats, PASS_HEADER, requestAdmission } from '@frontrow/contracts/ticket';
import { freePort } from '@frontrow/servers';
import { Connection } from '../crowd/connection';
import type { DrillStage } from '../runner/drill-stage';
import { underFault, type Scene } from '../runner/under-fault';
import { sabotage } from '../sabotage/sabotage';

/** A seat's lock lasts two seconds. */
const PAST_THE_LOCK_MS = 2500;

export const lockHolderFrozen = underFault({
  name: 'lock-holder-frozen',
  summary: 'A writer freezes between seeing seats free and taking them, and another takes one meanwhile',
  // So that the rival's hold is still there to be audited.
  settings: { holdTtlMs: 120_000 },
  async strike(scene) {
    const { stage } = scene;
    const [holder] = stage.copiesOf('ticket');
    const lifetime = new Lifetime();
    try {
      const otherUrl = await otherWriter(stage, lifetime);
      const child = (await holder.start()).process;
      await sabotage([holder], { freezeHolding: true });
      lifetime.defer(() => holder.thaw());
      const [{ frozenWith }] = await once(child, 'message', { signal: AbortSignal.timeout(30_000) });
      await sleep(PAST_THE_LOCK_MS);
      await holdThrough(otherUrl, frozenWith[0], scene);
    } finally {
      await lifetime.stop();
    }
  },
});

/** One box has no second writer, so another is started on the same servers. */
async function otherWriter({ installation, program, copiesOf }: DrillStage, lifetime: Lifetime): Promise<string> {
  const [, other] = copiesOf('ticket');
  return (
    other ?? (await lifetime.keep(startProcesses(installation, { shape: 'box', port: await freePort(), program })))
  ).url;
}

async function holdThrough(url: string, seat: number, { stage, crowd, random }: Scene): Promise<void> {
  const rival = new Connection(stage.actors.fan(undefined, url), random, crowd);
  const { id: showId, saleId } = crowd.show;
  const { pass } = await rival.expect(requestAdmission, { params: { saleId: saleId ?? '' } });
  const wish = { params: { showId }, body: { seats: [seat] }, headers: { [PASS_HEADER]: pass }, key: randomUUID() };
  const hold = await rival.call(holdSeats, wish);
  // One of the crowd may have been quicker, which serves as well.
  if (hold instanceof Refusal && hold.code !== 'SEAT_TAKEN') throw new Error(`The rival met ${hold.code}`);
}
