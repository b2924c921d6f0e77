import { changeTeam, createTeam, deleteTeam, listTeams } from '@frontrow/contracts/match';
import { Serve, type Answer, type Call } from '@frontrow/service';
import { Controller } from '@nestjs/common';
import { Teams } from './teams';

@Controller()
export class TeamsController {
  constructor(private readonly teams: Teams) {}

  @Serve(listTeams)
  list({ query }: Call<typeof listTeams>): Promise<Answer<typeof listTeams>> {
    return this.teams.list(query);
  }

  @Serve(createTeam)
  create(call: Call<typeof createTeam>): Promise<Answer<typeof createTeam>> {
    return this.teams.create(call, call.body);
  }

  @Serve(changeTeam)
  change({ params, body }: Call<typeof changeTeam>): Promise<Answer<typeof changeTeam>> {
    return this.teams.change(params.teamId, body);
  }

  @Serve(deleteTeam)
  delete({ params }: Call<typeof deleteTeam>): Promise<Answer<typeof deleteTeam>> {
    return this.teams.delete(params.teamId);
  }
}
