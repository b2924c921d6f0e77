import { messaging } from '@frontrow/messaging';
import { storage, type Feature } from '@frontrow/service';
import { Locks } from './locks';
import { Transitions } from './transitions';

export * from './locks';
export * from './transitions';

/** What every app that owns data starts from: its schema, its messages and the executor. */
export const domainFeatures: Feature[] = [storage, messaging, { providers: [Locks, Transitions] }];
