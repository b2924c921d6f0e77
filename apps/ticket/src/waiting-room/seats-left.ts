import type { WaitingRoomState } from '@frontrow/contracts/ticket';
import { Injectable } from '@nestjs/common';
import type { SaleCopy } from '../admission/sale-copies';
import { SeatHints } from '../seats/seat-hints';
import { ShowCopies } from '../shows/show-copies';

@Injectable()
export class SeatsLeft {
  constructor(
    private readonly shows: ShowCopies,
    private readonly hints: SeatHints,
  ) {}

  async count({ showIds }: SaleCopy): Promise<Pick<WaitingRoomState, 'freeSeats' | 'heldSeats'>> {
    const left = { freeSeats: 0, heldSeats: 0 };
    for (const showId of showIds) {
      const hint = this.hints.of(await this.shows.get(showId));
      await hint.keepFresh();
      for (let seat = 0; seat < hint.seatCount; seat++) {
        if (hint.isFree(seat)) left.freeSeats++;
        else if (hint.statusOf(seat) === 'held') left.heldSeats++;
      }
    }
    return left;
  }
}
