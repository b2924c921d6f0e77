import type { Feature } from '@frontrow/service';
import { AdmissionController } from './admission.controller';
import { Admit } from './admit';
import { Passes } from './passes';
import { SaleCopies } from './sale-copies';

export const admission: Feature = { controllers: [AdmissionController], providers: [Admit, Passes, SaleCopies] };
