import { hoursFromNow } from '@frontrow/cli';
import { createMatch, createTeam, createTournament, scoreMatch } from '@frontrow/contracts/match';
import type { Match, ScorerCommand } from '@frontrow/contracts/match';
import type { MatchEvent } from '@frontrow/score';
import { newId } from '@frontrow/secrets';
import type { Client } from '@frontrow/service';
import { eventually } from '../support/eventually';

/** A match between Nova and Tide, in a tournament of its own. */
export async function newMatch(admin: Client, bestOf: number = 3): Promise<Match> {
  const tournament = await admin.expect(createTournament, {
    body: { name: { zh: '春季赛', en: 'Spring Split' }, game: 'Counter-Strike 2' },
  });
  const slots = [];
  for (const name of [
    { zh: '新星', en: 'Nova' },
    { zh: '潮汐', en: 'Tide' },
  ]) {
    slots.push({ teamId: (await admin.expect(createTeam, { body: { name, shortName: newId().slice(-12) } })).id });
  }
  return admin.expect(createMatch, {
    params: { tournamentId: tournament.id },
    body: { stage: { zh: '决赛', en: 'Final' }, startsAt: hoursFromNow(0), bestOf, slots },
  });
}

/** Scores one match by hand, and remembers every event that it was told of. */
export class Scorer {
  readonly events: MatchEvent[] = [];

  constructor(
    private readonly admin: Client,
    readonly matchId: string,
  ) {}

  async tap(command: Omit<ScorerCommand, 'after'> = { action: 'point', team: 0 }): Promise<void> {
    const body = { ...command, after: this.events.length };
    // An app that is busy or starting says to try again, and `after` makes that safe.
    const { events } = await eventually(() =>
      this.admin.expect(scoreMatch, { params: { matchId: this.matchId }, body }),
    );
    this.events.push(...events);
  }
}
