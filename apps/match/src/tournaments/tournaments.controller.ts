import {
  changeTournament,
  createTournament,
  deleteTournament,
  listTournaments,
  readTournament,
} from '@frontrow/contracts/match';
import { Serve, type Answer, type Call } from '@frontrow/service';
import { Controller } from '@nestjs/common';
import { Tournaments } from './tournaments';

@Controller()
export class TournamentsController {
  constructor(private readonly tournaments: Tournaments) {}

  @Serve(listTournaments)
  list({ query }: Call<typeof listTournaments>): Promise<Answer<typeof listTournaments>> {
    return this.tournaments.list(query);
  }

  @Serve(readTournament)
  read({ params }: Call<typeof readTournament>): Promise<Answer<typeof readTournament>> {
    return this.tournaments.read(params.tournamentId);
  }

  @Serve(createTournament)
  create(call: Call<typeof createTournament>): Promise<Answer<typeof createTournament>> {
    return this.tournaments.create(call, call.body);
  }

  @Serve(changeTournament)
  change({ params, body }: Call<typeof changeTournament>): Promise<Answer<typeof changeTournament>> {
    return this.tournaments.change(params.tournamentId, body);
  }

  @Serve(deleteTournament)
  delete({ params }: Call<typeof deleteTournament>): Promise<Answer<typeof deleteTournament>> {
    return this.tournaments.delete(params.tournamentId);
  }
}
