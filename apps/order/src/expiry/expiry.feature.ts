import type { Feature } from '@frontrow/service';
import { ExpiryController } from './expiry.controller';
import { LapseOrders } from './lapse-orders';

export const expiry: Feature = { controllers: [ExpiryController], providers: [LapseOrders] };
