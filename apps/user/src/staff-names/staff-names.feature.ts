import type { Feature } from '@frontrow/service';
import { StaffNamesController } from './staff-names.controller';

export const staffNames: Feature = { controllers: [StaffNamesController] };
