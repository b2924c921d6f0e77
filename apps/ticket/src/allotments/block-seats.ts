import { invalidInput, notFound, type Refusal } from '@frontrow/contracts';
import { seatTaken, tooFewSeats, type Allotment, type Blocking } from '@frontrow/contracts/ticket';
import type { Transaction } from '@frontrow/database';
import { seatsWhere } from '@frontrow/seat-map';
import { Injectable } from '@nestjs/common';
import { Seats } from '../seats/seats';
import type { ShowCopy } from '../shows/show-copy';
import { Allotments } from './allotments';
import { Capacity } from './capacity';

@Injectable()
export class BlockSeats {
  constructor(
    private readonly allotments: Allotments,
    private readonly capacity: Capacity,
    private readonly seats: Seats,
  ) {}

  async block(tx: Transaction, { id: showId, layout }: ShowCopy, blocking: Blocking): Promise<Allotment | Refusal> {
    const name = blocking.name.trim();
    const chosen = [...new Set(blocking.seats)].sort((a, b) => a - b);
    const planned = new Set(seatsWhere(layout, () => true));
    const unknown = chosen.find((seat) => !planned.has(seat));
    if (unknown !== undefined) return invalidInput({ detail: `The plan has no seat ${unknown}.` });

    await this.capacity.lock(tx, showId);
    const taken = new Set((await this.seats.findTaken(tx, showId, chosen)).map(({ seat }) => seat));
    const { quantity = chosen.length } = blocking;
    const free = chosen.filter((seat) => !taken.has(seat));
    if (free.length < quantity) {
      return blocking.quantity ? tooFewSeats({ subjects: [String(free.length)] }) : seatTaken({ seats: [...taken] });
    }
    await this.allotments.block(tx, showId, name, free.slice(-quantity));
    return (await this.allotments.list(showId, tx)).find((allotment) => allotment.name === name) ?? notFound();
  }
}
