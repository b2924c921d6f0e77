import type { Refusal } from '@frontrow/contracts';
import { notEligible, notOnSale, noWaitingRoom, type QueuePlace } from '@frontrow/contracts/ticket';
import { Database, Grouper } from '@frontrow/database';
import { Defence, type Origin } from '@frontrow/service';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import type { Phase } from '../admission/phases';
import { SaleCopies } from '../admission/sale-copies';
import { Eligibilities } from '../presales/eligibilities';
import { isTurnOver, toQueuePlace, type PlaceRow } from './place-row';
import { Rooms } from './rooms';

interface Joiner {
  accountId: string;
  phase: Phase;
}

/** Fans who join together share one commit. The room's row lock numbers them, whichever instance they reach. */
@Injectable()
export class JoinQueue {
  private readonly groupers = new LRUCache<string, Grouper<Joiner, PlaceRow>>({
    max: 1000,
    memoMethod: () => new Grouper((joiners) => this.write(joiners)),
  });

  constructor(
    private readonly database: Database,
    private readonly sales: SaleCopies,
    private readonly eligibilities: Eligibilities,
    private readonly rooms: Rooms,
    private readonly defence: Defence,
  ) {}

  async join(accountId: string, saleId: string, phaseId: string, origin: Origin): Promise<QueuePlace | Refusal> {
    const sale = await this.sales.find(saleId);
    const phase = sale?.phases.find(({ id }) => id === phaseId);
    if (!sale || !phase || Date.now() >= phase.closesAtMs) return notOnSale();
    if (!sale.waitingRoom) return noWaitingRoom();
    const stopped = await this.defence.screen('join-queue', origin, { accountId, saleId });
    if (stopped) return stopped;
    if (!(await this.eligibilities.has(accountId, phase))) return notEligible();
    return toQueuePlace(await this.groupers.memo(phaseId).submit({ accountId, phase }));
  }

  private async write(joiners: Joiner[]): Promise<PlaceRow[]> {
    const { phase } = joiners.at(-1) as Joiner;
    const accountIds = joiners.map(({ accountId }) => accountId);
    await this.rooms.get(phase);

    return this.database.transaction(async (tx) => {
      const { joined } = await this.rooms.lock(tx, phase);
      const sql = 'SELECT * FROM queue_place WHERE phaseId = ? AND accountId IN (?)';
      const known = await tx.rows<PlaceRow>(sql, [phase.id, accountIds]);
      const places = new Map(known.filter((row) => !isTurnOver(row)).map((row) => [row.accountId, row]));
      const added = [...new Set(accountIds)]
        .filter((accountId) => !places.has(accountId))
        .map((accountId, index) => ({ phaseId: phase.id, accountId, arrival: joined + index + 1, turnEndsAt: null }));

      if (added.length > 0) {
        const rows = added.map(({ phaseId, accountId, arrival }) => [phaseId, accountId, arrival]);
        await tx.run('REPLACE INTO queue_place (phaseId, accountId, arrival) VALUES ?', [rows]);
        await tx.run('UPDATE waiting_room SET joined = joined + ? WHERE phaseId = ?', [added.length, phase.id]);
      }
      for (const place of added) places.set(place.accountId, place);
      return accountIds.map((accountId) => places.get(accountId) as PlaceRow);
    });
  }
}
