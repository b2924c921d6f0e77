import type { Feature } from '@frontrow/service';
import { FactsController } from './facts.controller';

export const facts: Feature = { controllers: [FactsController] };
