import { notFound, type Refusal } from '@frontrow/contracts';
import type { Match, MatchInput } from '@frontrow/contracts/match';
import { Injectable } from '@nestjs/common';
import { Catalogue } from '../catalogue/catalogue';
import { AnnounceShows } from '../shows/announce-shows';
import { toMatch } from './describe-matches';
import { matchColumns, refuseBadSlots } from './match-columns';
import { MatchRow } from './match.entity';

@Injectable()
export class ChangeMatch {
  constructor(
    private readonly catalogue: Catalogue,
    private readonly announce: AnnounceShows,
  ) {}

  run(id: string, input: MatchInput): Promise<Match | Refusal> {
    return this.catalogue.change(async (tx) => {
      const before = await tx.manager.findOneBy(MatchRow, { id });
      if (!before) return notFound();
      const refused = await refuseBadSlots(tx, [input]);
      if (refused) return refused;

      const columns = matchColumns(input, before.game);
      await tx.manager.update(MatchRow, { id }, columns);
      await this.announce.ofMatches(tx, [before]);
      return toMatch(tx, { ...before, ...columns });
    });
  }
}
