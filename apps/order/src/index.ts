import { AppDefinition, ServiceConfig } from '@frontrow/service';
import { domainFeatures } from '@frontrow/state-machine';
import { checkout } from './checkout/checkout.feature';
import { confirmation } from './confirmation/confirmation.feature';
import { expiry } from './expiry/expiry.feature';
import { facts } from './facts/facts.feature';
import { orders } from './orders/orders.feature';
import { refunds } from './refunds/refunds.feature';
import { resending } from './resending/resending.feature';

export const orderApp = new AppDefinition('order', ServiceConfig, [
  // In the order of a purchase.
  ...domainFeatures,
  orders,
  checkout,
  confirmation,
  expiry,
  facts,
  resending,
  refunds,
]);
