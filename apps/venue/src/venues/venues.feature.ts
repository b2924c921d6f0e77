import type { Feature } from '@frontrow/service';
import { VenueRow } from './venue.entity';
import { Venues } from './venues';
import { VenuesController } from './venues.controller';
import { venueTable } from './venues.migration';

export const venues: Feature = {
  controllers: [VenuesController],
  providers: [Venues],
  entities: [VenueRow],
  migrations: [venueTable],
};
