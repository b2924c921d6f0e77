import { AppDefinition, ServiceConfig } from '@frontrow/service';
import { domainFeatures } from '@frontrow/state-machine';
import { layouts } from './layouts/layouts.feature';
import { plans } from './plans/plans.feature';
import { venues } from './venues/venues.feature';

export const venueApp = new AppDefinition('venue', ServiceConfig, [...domainFeatures, venues, layouts, plans]);
