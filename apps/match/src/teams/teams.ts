import { notFound, readPage, type Page, type PageQuery, type Refusal } from '@frontrow/contracts';
import { shortNameTaken, stillInUse, type Team, type TeamInput } from '@frontrow/contracts/match';
import { Database, type Transaction } from '@frontrow/database';
import { newId } from '@frontrow/secrets';
import { Injectable } from '@nestjs/common';
import { MoreThan, Not } from 'typeorm';
import { Catalogue, type CreatingCall } from '../catalogue/catalogue';
import { refuseUnknownImage } from '../images/images';
import { MatchRow } from '../matches/match.entity';
import { AnnounceShows } from '../shows/announce-shows';
import { TeamRow } from './team.entity';

@Injectable()
export class Teams {
  constructor(
    private readonly database: Database,
    private readonly catalogue: Catalogue,
    private readonly announce: AnnounceShows,
  ) {}

  list(query: PageQuery): Promise<Page<Team>> {
    const where = { shortName: MoreThan(query.after ?? '') };
    return readPage(
      query,
      (take) => this.database.manager.find(TeamRow, { where, order: { shortName: 'ASC' }, take }),
      ({ shortName }) => shortName,
    );
  }

  create(call: CreatingCall, input: TeamInput): Promise<Team | Refusal> {
    return this.catalogue.create(call, (tx) => save(tx, newId(), input));
  }

  change(id: string, input: TeamInput): Promise<Team | Refusal> {
    return this.catalogue.change(async (tx) => {
      if (!(await tx.manager.existsBy(TeamRow, { id }))) return notFound();
      const team = await save(tx, id, input);
      const matches = await tx.manager.findBy(MatchRow, playedBy(id));
      await this.announce.ofMatches(tx, matches);
      return team;
    });
  }

  delete(id: string): Promise<undefined | Refusal> {
    return this.catalogue.change(async ({ manager }) => {
      if (await manager.existsBy(MatchRow, playedBy(id))) return stillInUse({ detail: 'The team has matches.' });
      await manager.delete(TeamRow, { id });
      return undefined;
    });
  }
}

function playedBy(teamId: string): [{ teamAId: string }, { teamBId: string }] {
  return [{ teamAId: teamId }, { teamBId: teamId }];
}

async function save(
  tx: Transaction,
  id: string,
  { name, shortName, logoUrl = null }: TeamInput,
): Promise<Team | Refusal> {
  if (await tx.manager.existsBy(TeamRow, { shortName, id: Not(id) })) return shortNameTaken({ subjects: [shortName] });
  return (await refuseUnknownImage(tx, logoUrl)) ?? tx.manager.save(TeamRow, { id, name, shortName, logoUrl });
}
