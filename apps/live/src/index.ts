import { AppDefinition, ServiceConfig } from '@frontrow/service';
import { audience } from './audience/audience.feature';
import { rooms } from './rooms/rooms.feature';
import { transports } from './transports/transports.feature';

export const liveApp = new AppDefinition('live', ServiceConfig, [rooms, audience, transports]);
