import { backgroundExports } from '@frontrow/exports';
import { AppDefinition, defence, ServiceConfig } from '@frontrow/service';
import { domainFeatures } from '@frontrow/state-machine';
import { cancellations } from './cancellations/cancellations.feature';
import { checkout } from './checkout/checkout.feature';
import { comps } from './comps/comps.feature';
import { confirmation } from './confirmation/confirmation.feature';
import { coupons } from './coupons/coupons.feature';
import { dashboard } from './dashboard/dashboard.feature';
import { expiry } from './expiry/expiry.feature';
import { facts } from './facts/facts.feature';
import { fapiao } from './fapiao/fapiao.feature';
import { orders } from './orders/orders.feature';
import { refunds } from './refunds/refunds.feature';
import { resending } from './resending/resending.feature';
import { shows } from './shows/shows.feature';
import { support } from './support/support.feature';
import { showExports } from './exports/exports.feature';
import { privacy } from './privacy/privacy.feature';

export const orderApp = new AppDefinition('order', ServiceConfig, [
  // In the order of a purchase.
  ...domainFeatures,
  backgroundExports('order'),
  shows,
  coupons,
  orders,
  defence,
  checkout,
  confirmation,
  expiry,
  comps,
  dashboard,
  facts,
  resending,
  refunds,
  cancellations,
  fapiao,
  support,
  showExports,
  privacy,
]);
