import type { Feature } from '@frontrow/service';
import { AvailabilityController } from './availability.controller';
import { SoldOutController } from './sold-out.controller';

export const availability: Feature = { controllers: [AvailabilityController, SoldOutController] };
