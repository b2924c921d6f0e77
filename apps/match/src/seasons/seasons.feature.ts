import type { Feature } from '@frontrow/service';
import { ImportSchedule } from './import-schedule';
import { SeasonsController } from './seasons.controller';

export const seasons: Feature = { controllers: [SeasonsController], providers: [ImportSchedule] };
