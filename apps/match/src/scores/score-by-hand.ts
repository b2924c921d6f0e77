import { notFound, type Refusal } from '@frontrow/contracts';
import { scoreMoved, type NewEvents, type ScorerCommand } from '@frontrow/contracts/match';
import { Database } from '@frontrow/database';
import { boardAfter } from '@frontrow/score';
import { Injectable } from '@nestjs/common';
import { MatchLog } from './match-log';
import { readCommand } from './read-command';
import { RefusedInputs } from './refused-inputs';
import { Objection, objectToScore, objectToSteps } from './rules';

@Injectable()
export class ScoreByHand {
  constructor(
    private readonly database: Database,
    private readonly log: MatchLog,
    private readonly refused: RefusedInputs,
  ) {}

  async run(matchId: string, { after, ...command }: ScorerCommand): Promise<NewEvents | Refusal> {
    const outcome = await this.database.transaction(async (tx) => {
      const match = await this.log.lock(tx, matchId);
      if (!match) return notFound();
      if (after !== (match.last?.seq ?? 0)) return scoreMoved();
      const happenings = readCommand(boardAfter(match.last), { after, ...command });
      if (!Array.isArray(happenings)) return happenings;
      // A status may change whatever the score, which an edit of `bestOf` can have made impossible.
      const scored = happenings.findLast(({ kind }) => kind !== 'status');
      const objection = objectToSteps(match.status, happenings) ?? (scored && objectToScore(scored, match.bestOf));
      if (objection) return objection;

      // Otherwise the feed's next post would undo this.
      await tx.run('UPDATE feed SET overridden = TRUE WHERE matchId = ? AND heardAt IS NOT NULL', [matchId]);
      return { events: await this.log.append(tx, match, happenings) };
    });
    return outcome instanceof Objection ? this.refused.keep(matchId, 'scorer', outcome, command) : outcome;
  }
}
