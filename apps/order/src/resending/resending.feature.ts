import type { Feature } from '@frontrow/service';
import { ResendingController } from './resending.controller';

export const resending: Feature = { controllers: [ResendingController] };
