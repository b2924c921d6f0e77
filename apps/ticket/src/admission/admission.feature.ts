import type { Feature } from '@frontrow/service';
import { AdmissionController } from './admission.controller';
import { Passes } from './passes';

export const admission: Feature = { controllers: [AdmissionController], providers: [Passes] };
