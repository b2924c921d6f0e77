import { AppDefinition, ServiceConfig } from '@frontrow/service';
import { domainFeatures } from '@frontrow/state-machine';

export const ticketApp = new AppDefinition('ticket', ServiceConfig, [...domainFeatures]);
