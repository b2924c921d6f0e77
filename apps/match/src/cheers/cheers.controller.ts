import { cheerTeam } from '@frontrow/contracts/match';
import { Serve, type Answer, type Call } from '@frontrow/service';
import { Controller } from '@nestjs/common';
import { CountCheers } from './count-cheers';

@Controller()
export class CheersController {
  constructor(private readonly cheers: CountCheers) {}

  @Serve(cheerTeam)
  cheer(call: Call<typeof cheerTeam>): Promise<Answer<typeof cheerTeam>> {
    return this.cheers.take(call);
  }
}
