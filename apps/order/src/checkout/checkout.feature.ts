import type { Feature } from '@frontrow/service';
import { CheckoutController } from './checkout.controller';
import { PayOrder } from './pay-order';
import { PlaceOrder } from './place-order';
import { StoreOrder } from './store-order';

export const checkout: Feature = { controllers: [CheckoutController], providers: [PlaceOrder, StoreOrder, PayOrder] };
