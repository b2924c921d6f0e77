import { Database } from '@frontrow/database';
import { Job, Policy } from '@frontrow/service';
import { Injectable } from '@nestjs/common';
import type { Phase } from '../admission/phases';
import { SaleCopies, type SaleCopy } from '../admission/sale-copies';
import { admissionRate } from './admission-rate';
import { Rooms, type RoomRow } from './rooms';
import { SeatsLeft } from './seats-left';
import { Turns } from './turns';

const CHOOSING_TAKES_MS = 60_000;
/** Time in which nobody was called, through a pause or an outage, is not made up for with a rush. */
const LONGEST_STEP_SECONDS = 2;
const RECOVERY_A_SECOND = 0.05;
const SMOOTHING_A_SECOND = 0.1;
/** More than the instances' clocks can differ by. */
const PUT_OFF_BY_MS = 10_000;

/** Moves the queues. A step is as long as the time since the last, so any number of instances keep one rate. */
@Injectable()
export class CallFans {
  constructor(
    private readonly database: Database,
    private readonly sales: SaleCopies,
    private readonly rooms: Rooms,
    private readonly seatsLeft: SeatsLeft,
    private readonly turns: Turns,
    private readonly policy: Policy,
  ) {}

  @Job({ everyMs: 1000 })
  async callAll(): Promise<void> {
    const sql = 'SELECT * FROM waiting_room WHERE closesAt > ? AND (called < joined OR health < 1)';
    for (const { saleId, phaseId, shuffled } of await this.database.rows<RoomRow>(sql, [new Date()])) {
      // Not from the cache: an old opening time must neither reveal a seed nor replace one.
      const sale = await this.sales.read(saleId);
      const phase = sale?.phases.find(({ id }) => id === phaseId);
      if (!sale?.waitingRoom || !phase) continue;
      if (Date.now() >= phase.opensAtMs) await this.step(sale, phase);
      else if (shuffled !== null && phase.opensAtMs > Date.now() + PUT_OFF_BY_MS) await this.startOver(phase);
    }
  }

  private startOver(phase: Phase): Promise<void> {
    return this.database.transaction(async (tx) => {
      if ((await this.rooms.lock(tx, phase)).shuffled !== null) await this.rooms.startOver(tx, phase.id);
    });
  }

  private async step(sale: SaleCopy, phase: Phase): Promise<void> {
    const { admissionPassTtlMs, admissionsPerMinute: mostPerMinute } = this.policy.settings;
    const { freeSeats } = await this.seatsLeft.count(sale);
    const endOfOlderTurns = new Date(Date.now() + Math.max(0, admissionPassTtlMs - CHOOSING_TAKES_MS));
    const choosing = await this.turns.countEndingAfter(phase.id, endOfOlderTurns);

    await this.database.transaction(async (tx) => {
      const room = await this.rooms.lock(tx, phase);
      const now = new Date();
      const seconds = Math.min(Math.max(0, now.getTime() - room.calledAt.getTime()) / 1000, LONGEST_STEP_SECONDS);
      const rate = sale.paused ? 0 : admissionRate({ ...room, freeSeats, choosing, mostPerMinute });
      const called = Math.min(room.joined, room.called + (rate * seconds) / 60);
      const smoothed =
        room.called === 0 ? rate : room.perMinute + (rate - room.perMinute) * SMOOTHING_A_SECOND * seconds;
      const health = Math.min(1, room.health + RECOVERY_A_SECOND * seconds);
      const sql = 'UPDATE waiting_room SET called = ?, calledAt = ?, perMinute = ?, health = ? WHERE phaseId = ?';
      await tx.run(sql, [called, now, smoothed, health, phase.id]);
    });
  }
}
