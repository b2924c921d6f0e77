import { AppDefinition, ServiceConfig } from '@frontrow/service';
import { domainFeatures } from '@frontrow/state-machine';

export const orderApp = new AppDefinition('order', ServiceConfig, [...domainFeatures]);
