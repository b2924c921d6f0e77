import type { Feature } from '@frontrow/service';
import { CancellationsController } from './cancellations.controller';
import { WindUpOrders } from './wind-up-orders';

export const cancellations: Feature = { controllers: [CancellationsController], providers: [WindUpOrders] };
