import { AppDefinition, ServiceConfig } from '@frontrow/service';
import { domainFeatures } from '@frontrow/state-machine';

export const paymentApp = new AppDefinition('payment', ServiceConfig, [...domainFeatures]);
