import type { SaleTerms, Show } from '@frontrow/contracts/match';
import type { Sql } from '@frontrow/database';
import { In } from 'typeorm';
import { toShowMatches } from '../matches/describe-matches';
import { MatchRow } from '../matches/match.entity';
import { SaleRow } from '../sales/sale.entity';
import { TournamentRow } from '../tournaments/tournament.entity';
import type { ShowRow } from './show.entity';

export type Composer = (row: ShowRow, version: number) => Show;

/** Reads what these shows are made of, in the same few queries however many they are. */
export async function composerFor(sql: Sql, rows: ShowRow[]): Promise<Composer> {
  const { manager } = sql;
  const links = await sql.rows<{ showId: string; matchId: string }>(
    'SELECT showId, matchId FROM show_matches WHERE showId IN (?)',
    [rows.map(({ id }) => id)],
  );
  const linked = new Set(links.map(({ showId, matchId }) => showId + matchId));
  const matchRows = await manager.find(MatchRow, {
    where: { id: In(links.map(({ matchId }) => matchId)) },
    order: { startsAt: 'ASC', id: 'ASC' },
  });
  const matches = await toShowMatches(sql, matchRows);
  const tournaments = await manager.findBy(TournamentRow, { id: In(rows.map((row) => row.tournamentId)) });
  const sales = await manager.findBy(SaleRow, { id: In(rows.flatMap((row) => row.saleId ?? [])) });

  return (row, version) => {
    const { id, status, title, description, posterUrl, tournamentId, layoutHash, prices } = row;
    return {
      id,
      version,
      status,
      title,
      description,
      posterUrl,
      tournamentId,
      tournamentName: tournaments.find((each) => each.id === tournamentId)?.name ?? title,
      ...row.place,
      doorsAt: row.doorsAt.toISOString(),
      endsAt: row.endsAt.toISOString(),
      matches: matches.filter((match) => linked.has(id + match.id)),
      layoutHash,
      prices,
      admitBy: row.admitBy,
      reentry: row.reentry,
      realName: row.realName,
      refundLadder: row.refundLadder,
      postponement: row.postponement,
      singleSeatRule: row.singleSeatRule,
      permittedCapacity: row.permittedCapacity,
      sale: termsOf(
        row,
        sales.find((sale) => sale.id === row.saleId),
      ),
    };
  };
}

function termsOf(show: ShowRow, sale?: SaleRow): SaleTerms | null {
  if (!sale || sale.status === 'draft' || show.status !== 'published') return null;
  return {
    id: sale.id,
    opensAt: sale.opensAt.toISOString(),
    closesAt: (sale.closesAt < show.endsAt ? sale.closesAt : show.endsAt).toISOString(),
    paused: sale.status === 'paused',
    maxPerAccount: sale.maxPerAccount,
    waitingRoom: sale.waitingRoom,
    presales: sale.presales,
  };
}
