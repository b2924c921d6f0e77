import type { Feature } from '@frontrow/service';
import { Shares } from './shares';
import { SharesController } from './shares.controller';

export const shares: Feature = { controllers: [SharesController], providers: [Shares] };
