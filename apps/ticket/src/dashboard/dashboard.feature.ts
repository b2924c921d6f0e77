import type { Feature } from '@frontrow/service';
import { DashboardController } from './dashboard.controller';

export const dashboard: Feature = { controllers: [DashboardController] };
