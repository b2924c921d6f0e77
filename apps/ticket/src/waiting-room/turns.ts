import type { Refusal } from '@frontrow/contracts';
import { notYourTurn, queueFirst, turnOver, type QueuePlace } from '@frontrow/contracts/ticket';
import { Database } from '@frontrow/database';
import { RateLimits } from '@frontrow/service';
import { placeOf } from '@frontrow/shuffle';
import { Injectable } from '@nestjs/common';
import type { Phase } from '../admission/phases';
import { isTurnOver, toQueuePlace, type PlaceRow } from './place-row';
import { Rooms } from './rooms';

const ASKS_IN_TEN_SECONDS = 20;

/** A turn begins when a called fan asks for it, not when they are called, so a sleeping phone loses none of it. */
@Injectable()
export class Turns {
  constructor(
    private readonly database: Database,
    private readonly rooms: Rooms,
    private readonly limits: RateLimits,
  ) {}

  /** Returns when the turn ends: `endsAt` if it begins now. Asking again, on any device, does not lengthen it. */
  async take(accountId: string, phase: Phase, endsAt: Date): Promise<Date | Refusal> {
    const tooFast = await this.limits.refuseOver(ASKS_IN_TEN_SECONDS, 'turn', accountId, 10_000);
    if (tooFast) return tooFast;
    const [place] = await this.read(accountId, [phase.id]);
    if (!place) return queueFirst();
    if (Date.now() < phase.opensAtMs) return notYourTurn();
    if (place.turnEndsAt) return isTurnOver(place) ? turnOver() : place.turnEndsAt;

    if (!(await this.isCalled(place, phase))) return notYourTurn();
    const isFirst = await this.database.run(
      'UPDATE queue_place SET turnEndsAt = ? WHERE phaseId = ? AND accountId = ? AND arrival = ? AND turnEndsAt IS NULL',
      [endsAt, phase.id, accountId, place.arrival],
    );
    return isFirst ? endsAt : this.take(accountId, phase, endsAt);
  }

  async refuseUncalled(accountId: string, phase: Phase): Promise<Refusal | undefined> {
    const [place] = await this.read(accountId, [phase.id]);
    if (!place) return queueFirst();
    return (await this.isCalled(place, phase)) ? undefined : notYourTurn();
  }

  async placesOf(accountId: string, phases: Phase[]): Promise<QueuePlace[]> {
    const phaseIds = phases.map(({ id }) => id);
    return (await this.read(accountId, phaseIds)).map(toQueuePlace);
  }

  async countEndingAfter(phaseId: string, time: Date): Promise<number> {
    const sql = 'SELECT COUNT(*) AS count FROM queue_place WHERE phaseId = ? AND turnEndsAt > ?';
    return (await this.database.row<{ count: number }>(sql, [phaseId, time]))?.count ?? 0;
  }

  private async isCalled({ arrival }: PlaceRow, phase: Phase): Promise<boolean> {
    const { seed, shuffled, called } = this.rooms.progressOf(await this.rooms.get(phase));
    return seed !== null && shuffled !== null && placeOf(arrival, { seed, shuffled }) <= called;
  }

  private read(accountId: string, phaseIds: string[]): Promise<PlaceRow[]> {
    return this.database.rows('SELECT * FROM queue_place WHERE phaseId IN (?) AND accountId = ?', [
      phaseIds,
      accountId,
    ]);
  }
}
