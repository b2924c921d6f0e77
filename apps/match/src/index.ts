import { AppDefinition, ServiceConfig } from '@frontrow/service';
import { domainFeatures } from '@frontrow/state-machine';

export const matchApp = new AppDefinition('match', ServiceConfig, [...domainFeatures]);
