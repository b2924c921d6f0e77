import { AppDefinition } from '@frontrow/service';
import { domainFeatures } from '@frontrow/state-machine';
import { PaymentConfig } from './config';
import { facts } from './facts/facts.feature';
import { ledger } from './ledger/ledger.feature';
import { payments } from './payments/payments.feature';
import { records } from './records/records.feature';
import { refunds } from './refunds/refunds.feature';

export const paymentApp = new AppDefinition('payment', PaymentConfig, [
  ...domainFeatures,
  ledger,
  facts,
  payments,
  records,
  refunds,
]);
