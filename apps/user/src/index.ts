import { AppDefinition, ServiceConfig } from '@frontrow/service';
import { domainFeatures } from '@frontrow/state-machine';
import { policy } from './policy/policy.feature';

export const userApp = new AppDefinition('user', ServiceConfig, [...domainFeatures, policy]);
