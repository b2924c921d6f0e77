import { AppDefinition, ServiceConfig } from '@frontrow/service';
import { domainFeatures } from '@frontrow/state-machine';

export const venueApp = new AppDefinition('venue', ServiceConfig, [...domainFeatures]);
