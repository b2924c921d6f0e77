import { catchUpScores, scoreMatch } from '@frontrow/contracts/match';
import { Serve, type Answer, type Call } from '@frontrow/service';
import { Controller } from '@nestjs/common';
import { MatchLog } from './match-log';
import { ScoreByHand } from './score-by-hand';

@Controller()
export class ScoresController {
  constructor(
    private readonly scoring: ScoreByHand,
    private readonly log: MatchLog,
  ) {}

  @Serve(scoreMatch)
  score({ params, body }: Call<typeof scoreMatch>): Promise<Answer<typeof scoreMatch>> {
    return this.scoring.run(params.matchId, body);
  }

  @Serve(catchUpScores)
  catchUp({ body }: Call<typeof catchUpScores>): Promise<Answer<typeof catchUpScores>> {
    return this.log.catchUp(body.cursors);
  }
}
