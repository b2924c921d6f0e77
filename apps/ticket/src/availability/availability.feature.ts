import type { Feature } from '@frontrow/service';
import { AvailabilityController } from './availability.controller';

export const availability: Feature = { controllers: [AvailabilityController] };
