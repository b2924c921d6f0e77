import type { Feature } from '@frontrow/service';
import { OffersController } from './offers.controller';

export const offers: Feature = { controllers: [OffersController] };
