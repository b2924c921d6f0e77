import type { Feature } from '@frontrow/service';
import { Alerts } from './alerts';
import { AlertsController } from './alerts.controller';

export const alerts: Feature = { controllers: [AlertsController], providers: [Alerts] };
