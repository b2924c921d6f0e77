import { notFound, type Refusal } from '@frontrow/contracts';
import type { QueueProgress, WaitingRoomState } from '@frontrow/contracts/ticket';
import { Encoded, POLLED, ReadCache } from '@frontrow/service';
import { Injectable } from '@nestjs/common';
import { SaleCopies, type SaleCopy } from '../admission/sale-copies';
import { Rooms, type RoomRow } from './rooms';
import { SeatsLeft } from './seats-left';
import { Turns } from './turns';

@Injectable()
export class WatchQueue {
  private readonly documents = new ReadCache((saleId) => this.encode(saleId), { ttlMs: 1000, max: 2000 });

  constructor(
    private readonly sales: SaleCopies,
    private readonly rooms: Rooms,
    private readonly seatsLeft: SeatsLeft,
    private readonly turns: Turns,
  ) {}

  /** The same bytes for every fan, made once a second however many ask. */
  forFans(saleId: string): Promise<Encoded | Refusal> {
    return this.documents.get(saleId);
  }

  async forStaff(saleId: string): Promise<WaitingRoomState | Refusal> {
    const sale = await this.sales.find(saleId);
    if (!sale) return notFound();
    const rooms = (await this.roomsOf(sale)).map(async (room) => ({
      progress: this.rooms.progressOf(room),
      fixedPerMinute: room.fixedPerMinute,
      healthPercent: Math.round(100 * room.health),
      inside: await this.turns.countEndingAfter(room.phaseId, new Date()),
    }));
    return { rooms: await Promise.all(rooms), ...(await this.seatsLeft.count(sale)) };
  }

  private async encode(saleId: string): Promise<Encoded | Refusal> {
    const sale = await this.sales.find(saleId);
    if (!sale) return notFound();
    const [rooms, { freeSeats, heldSeats }] = await Promise.all([this.roomsOf(sale), this.seatsLeft.count(sale)]);
    const progress: QueueProgress = {
      seats: freeSeats > 0 ? 'free' : heldSeats > 0 ? 'held' : 'sold',
      paused: sale.paused,
      phases: rooms.map((room) => this.rooms.progressOf(room)),
    };
    return Encoded.json(progress, POLLED);
  }

  private roomsOf({ waitingRoom, phases }: SaleCopy): Promise<RoomRow[]> {
    return Promise.all(waitingRoom ? phases.map((phase) => this.rooms.get(phase)) : []);
  }
}
