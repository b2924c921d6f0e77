import type { Feature } from '@frontrow/service';
import { GuestsController } from './guests.controller';

export const guests: Feature = { controllers: [GuestsController] };
