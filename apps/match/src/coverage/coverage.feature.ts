import type { Feature } from '@frontrow/service';
import { CoverageController } from './coverage.controller';
import { PublicCoverage } from './public-coverage';
import { ScoredMatches } from './scored-matches';

export const coverage: Feature = { controllers: [CoverageController], providers: [PublicCoverage, ScoredMatches] };
