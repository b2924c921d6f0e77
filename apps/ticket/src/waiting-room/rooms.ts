import { randomBytes } from 'node:crypto';
import type { PhaseProgress } from '@frontrow/contracts/ticket';
import { Database, type Transaction } from '@frontrow/database';
import { Keyring } from '@frontrow/secrets';
import { DAY_MS, HOUR_MS, Job } from '@frontrow/service';
import { hashSeed } from '@frontrow/shuffle';
import { Injectable } from '@nestjs/common';
import type { Phase } from '../admission/phases';

export interface RoomRow {
  phaseId: string;
  saleId: string;
  sealedSeed: string;
  joined: number;
  shuffled: number | null;
  called: number;
  calledAt: Date;
  perMinute: number;
  fixedPerMinute: number | null;
  health: number;
  closesAt: Date;
}

const PLACES_KEPT_FOR_MS = 30 * DAY_MS;

/** One row for each phase says all there is to say about its queue. Redis holds none of it. */
@Injectable()
export class Rooms {
  constructor(
    private readonly database: Database,
    private readonly keyring: Keyring,
  ) {}

  /** A room is made at first sight, so its seed is fixed before anyone has joined. */
  async get(phase: Phase): Promise<RoomRow> {
    const room = await this.database.row<RoomRow>('SELECT * FROM waiting_room WHERE phaseId = ?', [phase.id]);
    if (room?.closesAt.getTime() === phase.closesAtMs) return room;
    const closesAt = new Date(phase.closesAtMs);
    await this.database.run(
      `INSERT INTO waiting_room (phaseId, saleId, sealedSeed, calledAt, closesAt) VALUES (?)
       ON DUPLICATE KEY UPDATE closesAt = ?`,
      [[phase.id, phase.saleId, this.newSeed(), new Date(), closesAt], closesAt],
    );
    return room ?? this.get(phase);
  }

  /**
   * Joining and calling both begin here. Whichever is first after the opening fixes the number to be shuffled, in the
   * commit that reveals the seed, so nobody can join the shuffle knowing how it will come out.
   */
  async lock(tx: Transaction, { id, opensAtMs }: Phase): Promise<RoomRow> {
    const room = await tx.row<RoomRow>('SELECT * FROM waiting_room WHERE phaseId = ? FOR UPDATE', [id]);
    if (!room) throw new Error(`Phase ${id} has no waiting room.`);
    if (room.shuffled !== null || Date.now() < opensAtMs) return room;
    await tx.run('UPDATE waiting_room SET shuffled = joined WHERE phaseId = ?', [id]);
    return { ...room, shuffled: room.joined };
  }

  /** For an opening that was put off after it had passed. Everyone stays in, and is shuffled by a new seed. */
  async startOver(tx: Transaction, phaseId: string): Promise<void> {
    const sql = 'UPDATE waiting_room SET sealedSeed = ?, shuffled = NULL, called = 0, perMinute = 0 WHERE phaseId = ?';
    await tx.run(sql, [this.newSeed(), phaseId]);
    await tx.run('UPDATE queue_place SET turnEndsAt = NULL WHERE phaseId = ? AND turnEndsAt IS NOT NULL', [phaseId]);
  }

  async fixRate(phase: Phase, perMinute: number | null): Promise<void> {
    await this.get(phase);
    await this.database.run('UPDATE waiting_room SET fixedPerMinute = ? WHERE phaseId = ?', [perMinute, phase.id]);
  }

  progressOf({ phaseId, sealedSeed, shuffled, joined, called, perMinute }: RoomRow): PhaseProgress {
    const seed = this.keyring.open(sealedSeed);
    return {
      phaseId,
      seedHash: hashSeed(seed),
      seed: shuffled === null ? null : seed,
      shuffled,
      joined,
      called: Math.floor(called),
      perMinute: Math.round(perMinute),
    };
  }

  /** The room's own row stays, as the record of its shuffle. */
  @Job({ everyMs: HOUR_MS })
  async prunePlaces(): Promise<void> {
    const sql = 'SELECT phaseId FROM waiting_room WHERE closesAt < ?';
    const over = await this.database.rows<RoomRow>(sql, [new Date(Date.now() - PLACES_KEPT_FOR_MS)]);
    for (const { phaseId } of over) await this.database.prune('queue_place', 'phaseId = ?', [phaseId]);
  }

  private newSeed(): string {
    return this.keyring.seal(randomBytes(16).toString('hex'));
  }
}
