import type { Feature } from '@frontrow/service';
import { KickController } from './kick.controller';
import { KickFan } from './kick-fan';

export const kick: Feature = { controllers: [KickController], providers: [KickFan] };
