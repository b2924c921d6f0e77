import { AppDefinition, ServiceConfig } from '@frontrow/service';
import { domainFeatures } from '@frontrow/state-machine';

export const notifyApp = new AppDefinition('notify', ServiceConfig, [...domainFeatures]);
