import type { Page, Refusal } from '@frontrow/contracts';
import { changeVenue, createVenue, listVenues, readVenue, type Venue } from '@frontrow/contracts/venue';
import { Idempotency, Serve, type Call } from '@frontrow/service';
import { Controller } from '@nestjs/common';
import { Venues } from './venues';

@Controller()
export class VenuesController {
  constructor(
    private readonly venues: Venues,
    private readonly idempotency: Idempotency,
  ) {}

  @Serve(listVenues)
  list({ query }: Call<typeof listVenues>): Promise<Page<Venue>> {
    return this.venues.list(query);
  }

  @Serve(readVenue)
  read({ params }: Call<typeof readVenue>): Promise<Venue | Refusal> {
    return this.venues.read(params.venueId);
  }

  @Serve(createVenue)
  create(call: Call<typeof createVenue>): Promise<Venue | Refusal> {
    return this.idempotency.once(call, (tx) => this.venues.create(tx, call.body));
  }

  @Serve(changeVenue)
  change({ params, body }: Call<typeof changeVenue>): Promise<Venue | Refusal> {
    return this.venues.change(params.venueId, body);
  }
}
