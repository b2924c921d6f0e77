import { readPage, type Page, type Refusal } from '@frontrow/contracts';
import { listQuarantinedSeats, quarantineSeat, releaseQuarantinedSeat } from '@frontrow/contracts/ticket';
import type { Place, QuarantinedSeat } from '@frontrow/contracts/ticket';
import { Serve, type Call } from '@frontrow/service';
import { Controller } from '@nestjs/common';
import { Quarantine } from './quarantine';

@Controller()
export class QuarantineController {
  constructor(private readonly quarantine: Quarantine) {}

  @Serve(quarantineSeat)
  impose({ body }: Call<typeof quarantineSeat>): Promise<Place> {
    return this.quarantine.impose(body);
  }

  @Serve(listQuarantinedSeats)
  list({ query }: Call<typeof listQuarantinedSeats>): Promise<Page<QuarantinedSeat>> {
    const [showId = '', seat = ''] = query.after?.split('/') ?? [];
    const read = (take: number): Promise<QuarantinedSeat[]> =>
      this.quarantine.list({ showId, seat: parseInt(seat) || 0 }, take);
    return readPage(query, read, (item) => `${item.showId}/${item.place.seat}`);
  }

  @Serve(releaseQuarantinedSeat)
  release({ body }: Call<typeof releaseQuarantinedSeat>): Promise<Refusal | undefined> {
    return this.quarantine.release(body);
  }
}
