import type { Feature } from '@frontrow/service';
import { ChangesController } from './changes.controller';
import { OrderMessagesController } from './order-messages.controller';

export const changes: Feature = { controllers: [ChangesController, OrderMessagesController] };
