import type { Feature } from '@frontrow/service';
import { History } from './history';
import { Rooms } from './rooms';

export const rooms: Feature = { providers: [History, Rooms] };
