import type { Feature } from '@frontrow/service';
import { PurchasesController } from './purchases.controller';

export const purchases: Feature = { controllers: [PurchasesController] };
