import type { Feature } from '@frontrow/service';
import { CheckoutController } from './checkout.controller';
import { PayOrder } from './pay-order';
import { PlaceOrder } from './place-order';

export const checkout: Feature = { controllers: [CheckoutController], providers: [PlaceOrder, PayOrder] };
