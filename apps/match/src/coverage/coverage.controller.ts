import { listScoredMatches, readCoverage, readStandings } from '@frontrow/contracts/match';
import { Serve, type Answer, type Call } from '@frontrow/service';
import { Controller } from '@nestjs/common';
import { PublicCoverage } from './public-coverage';

@Controller()
export class CoverageController {
  constructor(private readonly coverage: PublicCoverage) {}

  @Serve(listScoredMatches)
  list(): Promise<Answer<typeof listScoredMatches>> {
    return this.coverage.list.get('');
  }

  @Serve(readCoverage)
  read({ params }: Call<typeof readCoverage>): Promise<Answer<typeof readCoverage>> {
    return this.coverage.matches.get(params.matchId);
  }

  @Serve(readStandings)
  standings({ params }: Call<typeof readStandings>): Promise<Answer<typeof readStandings>> {
    return this.coverage.standings.get(params.tournamentId);
  }
}
