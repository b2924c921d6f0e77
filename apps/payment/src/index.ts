import { backgroundExports } from '@frontrow/exports';
import { AppDefinition } from '@frontrow/service';
import { domainFeatures } from '@frontrow/state-machine';
import { alerts } from './alerts/alerts.feature';
import { PaymentConfig } from './config';
import { differences } from './differences/differences.feature';
import { facts } from './facts/facts.feature';
import { ledger } from './ledger/ledger.feature';
import { nightlyPass } from './nightly-pass/nightly-pass.feature';
import { outsidePayments } from './outside-payments/outside-payments.feature';
import { payments } from './payments/payments.feature';
import { reconciliation } from './reconciliation/reconciliation.feature';
import { records } from './records/records.feature';
import { refunds } from './refunds/refunds.feature';
import { shows } from './shows/shows.feature';
import { takings } from './takings/takings.feature';

export const paymentApp = new AppDefinition('payment', PaymentConfig, [
  ...domainFeatures,
  backgroundExports('payment'),
  alerts,
  differences,
  facts,
  ledger,
  nightlyPass,
  outsidePayments,
  payments,
  reconciliation,
  records,
  refunds,
  shows,
  takings,
]);
