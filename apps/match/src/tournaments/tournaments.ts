import { notFound, readPage, type Page, type PageQuery, type Refusal } from '@frontrow/contracts';
import { stillInUse, type Tournament, type TournamentInput } from '@frontrow/contracts/match';
import { Database } from '@frontrow/database';
import { newId } from '@frontrow/secrets';
import { Injectable } from '@nestjs/common';
import { LessThan } from 'typeorm';
import { Catalogue, type CreatingCall } from '../catalogue/catalogue';
import { MatchRow } from '../matches/match.entity';
import { AnnounceShows } from '../shows/announce-shows';
import { ShowRow } from '../shows/show.entity';
import { TournamentRow } from './tournament.entity';

@Injectable()
export class Tournaments {
  constructor(
    private readonly database: Database,
    private readonly catalogue: Catalogue,
    private readonly announce: AnnounceShows,
  ) {}

  list(query: PageQuery): Promise<Page<Tournament>> {
    const where = query.after ? { id: LessThan(query.after) } : {};
    return readPage(
      query,
      (take) => this.database.manager.find(TournamentRow, { where, order: { id: 'DESC' }, take }),
      ({ id }) => id,
    );
  }

  async read(id: string): Promise<Tournament | Refusal> {
    return (await this.database.manager.findOneBy(TournamentRow, { id })) ?? notFound();
  }

  create(call: CreatingCall, input: TournamentInput): Promise<Tournament | Refusal> {
    return this.catalogue.create(call, async (tx) => {
      const tournament = { id: newId(), ...input };
      await tx.manager.insert(TournamentRow, tournament);
      return tournament;
    });
  }

  change(id: string, input: TournamentInput): Promise<Tournament | Refusal> {
    return this.catalogue.change(async (tx) => {
      const { affected } = await tx.manager.update(TournamentRow, { id }, input);
      if (!affected) return notFound();
      await this.announce.where(tx, { tournamentId: id });
      return { id, ...input };
    });
  }

  delete(id: string): Promise<undefined | Refusal> {
    return this.catalogue.change(async ({ manager }) => {
      const own = { tournamentId: id };
      if ((await manager.existsBy(MatchRow, own)) || (await manager.existsBy(ShowRow, own))) {
        return stillInUse({ detail: 'The tournament has matches or shows.' });
      }
      await manager.delete(TournamentRow, { id });
      return undefined;
    });
  }
}
