import type { Feature } from '@frontrow/service';
import { TakingsExport } from './takings-export';
import { TakingsController } from './takings.controller';

export const takings: Feature = { controllers: [TakingsController], providers: [TakingsExport] };
