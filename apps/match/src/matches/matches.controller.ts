import { changeMatch, createMatch, deleteMatch, listMatches } from '@frontrow/contracts/match';
import { Serve, type Answer, type Call } from '@frontrow/service';
import { Controller } from '@nestjs/common';
import { ChangeMatch } from './change-match';
import { Matches } from './matches';

@Controller()
export class MatchesController {
  constructor(
    private readonly matches: Matches,
    private readonly changing: ChangeMatch,
  ) {}

  @Serve(listMatches)
  list({ params, query }: Call<typeof listMatches>): Promise<Answer<typeof listMatches>> {
    return this.matches.list(params.tournamentId, query);
  }

  @Serve(createMatch)
  create(call: Call<typeof createMatch>): Promise<Answer<typeof createMatch>> {
    return this.matches.create(call, call.params.tournamentId, call.body);
  }

  @Serve(changeMatch)
  change({ params, body }: Call<typeof changeMatch>): Promise<Answer<typeof changeMatch>> {
    return this.changing.run(params.matchId, body);
  }

  @Serve(deleteMatch)
  delete({ params }: Call<typeof deleteMatch>): Promise<Answer<typeof deleteMatch>> {
    return this.matches.delete(params.matchId);
  }
}
