import type { Match, ScheduledMatch } from '@frontrow/contracts/match';
import { matchDay } from './match-day';
import type { ScheduleRow } from './read-schedule';

export interface RecognisedRow extends ScheduleRow {
  outcome: ScheduledMatch['outcome'];
  /** The match that the tournament already has for this row. */
  match?: Match;
}

interface Fixture {
  startsAt: string;
  slots: { teamId?: string | null }[];
}

/** Pairs rows with the tournament's matches, surest likeness first. No match stands for two rows. */
export function recogniseMatches(rows: ScheduleRow[], matches: Match[], timeZone: string): RecognisedRow[] {
  const recognised = rows.map((row): RecognisedRow => ({ ...row, outcome: 'new' }));
  const unpaired = new Set(matches);
  const pair = (outcome: RecognisedRow['outcome'], keyOf: (fixture: Fixture) => string, fits = canBeSame): void => {
    const candidates = [...unpaired].map((match) => ({ match, key: keyOf(match) }));
    for (const row of recognised.filter(({ match }) => !match)) {
      const wanted = keyOf(row);
      const match = candidates.find(
        ({ match, key }) => key === wanted && unpaired.has(match) && fits(row, match),
      )?.match;
      if (match && unpaired.delete(match)) Object.assign(row, { outcome, match });
    }
  };

  pair('known', (fixture) => fixture.startsAt + teamsOf(fixture).join());
  // Moved within its day.
  pair(
    'differs',
    (fixture) => `${matchDay(fixture.startsAt, timeZone).toISODate()} ${teamsOf(fixture).join()}`,
    (row) => teamsOf(row).length === 2,
  );
  // A placeholder has been filled since, here or in the file.
  pair('differs', ({ startsAt }) => startsAt);
  return recognised;
}

function teamsOf({ slots }: Fixture): string[] {
  return slots.flatMap(({ teamId }) => teamId ?? []).sort();
}

function canBeSame(row: Fixture, match: Fixture): boolean {
  return new Set([...teamsOf(row), ...teamsOf(match)]).size <= 2;
}
