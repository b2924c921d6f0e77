import { notFound, type Refusal } from '@frontrow/contracts';
import { headingOf, slotFilled, type Match, type MatchInput } from '@frontrow/contracts/match';
import { Outbox } from '@frontrow/messaging';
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
    private readonly outbox: Outbox,
  ) {}

  run(id: string, input: MatchInput): Promise<Match | Refusal> {
    return this.catalogue.change(async (tx) => {
      const before = await tx.manager.findOneBy(MatchRow, { id });
      if (!before) return notFound();
      const refused = await refuseBadSlots(tx, [input]);
      if (refused) return refused;

      const columns = matchColumns(input, before.game);
      await tx.manager.update(MatchRow, { id }, columns);
      const shows = await this.announce.ofMatches(tx, [before]);

      const hasNewTeam = input.slots.some(({ teamId }) => teamId && ![before.teamAId, before.teamBId].includes(teamId));
      for (const show of shows) {
        const match = show.matches.find((each) => each.id === id);
        if (match && hasNewTeam && show.status === 'published' && Date.parse(show.endsAt) > Date.now()) {
          this.outbox.add(tx, [slotFilled.of(show.id, { show: headingOf(show), match })]);
        }
      }
      return toMatch(tx, { ...before, ...columns });
    });
  }
}
