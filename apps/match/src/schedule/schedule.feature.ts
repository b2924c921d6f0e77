import type { Feature } from '@frontrow/service';
import { PublicShows } from './public-shows';
import { ScheduleController } from './schedule.controller';

export const schedule: Feature = { controllers: [ScheduleController], providers: [PublicShows] };
