import { invalidInput, type Refusal } from '@frontrow/contracts';
import type { MatchInput } from '@frontrow/contracts/match';
import type { Sql, Transaction } from '@frontrow/database';
import { newId } from '@frontrow/secrets';
import { In } from 'typeorm';
import { TeamRow } from '../teams/team.entity';
import type { TournamentRow } from '../tournaments/tournament.entity';
import { MatchRow } from './match.entity';

type MatchColumns = Omit<MatchRow, 'id' | 'tournamentId' | 'status'>;

export function matchColumns(
  { stage, startsAt, bestOf, slots: [a, b], game }: MatchInput,
  usualGame: string,
): MatchColumns {
  return {
    game: game ?? usualGame,
    stage,
    startsAt: new Date(startsAt),
    bestOf,
    teamAId: a?.teamId ?? null,
    teamBId: b?.teamId ?? null,
    placeholderA: a?.placeholder ?? null,
    placeholderB: b?.placeholder ?? null,
  };
}

export async function refuseBadSlots(sql: Sql, inputs: MatchInput[]): Promise<Refusal | undefined> {
  const slots = inputs.flatMap((input) => input.slots);
  if (slots.some(({ teamId, placeholder }) => !teamId === !placeholder)) {
    return invalidInput({
      detail: { zh: '对阵双方都要选择战队，或填写待定名称。', en: 'A slot needs either a team or a placeholder.' },
    });
  }
  if (inputs.some(({ slots: [a, b] }) => a?.teamId && a.teamId === b?.teamId)) {
    return invalidInput({ detail: { zh: '对阵双方不能是同一支战队。', en: 'A team cannot play itself.' } });
  }
  const teamIds = [...new Set(slots.flatMap(({ teamId }) => teamId ?? []))];
  const known = await sql.manager.countBy(TeamRow, { id: In(teamIds) });
  return known === teamIds.length ? undefined : invalidInput({ detail: 'A slot names a team that does not exist.' });
}

export async function insertMatches(
  tx: Transaction,
  tournament: TournamentRow,
  inputs: MatchInput[],
): Promise<MatchRow[] | Refusal> {
  const refused = await refuseBadSlots(tx, inputs);
  if (refused) return refused;
  const rows = inputs.map((input): MatchRow => ({
    id: newId(),
    tournamentId: tournament.id,
    status: 'scheduled',
    ...matchColumns(input, tournament.game),
  }));
  if (rows.length > 0) await tx.manager.insert(MatchRow, rows);
  return rows;
}
