import type { Feature } from '@frontrow/service';
import { RecordsController } from './records.controller';

export const records: Feature = { controllers: [RecordsController] };
