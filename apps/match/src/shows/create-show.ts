import { invalidInput, Refusal } from '@frontrow/contracts';
import { defaultRefundLadder, type NewShow, type ShowSetup } from '@frontrow/contracts/match';
import type { Transaction } from '@frontrow/database';
import { newId } from '@frontrow/secrets';
import { Injectable } from '@nestjs/common';
import { Catalogue, type CreatingCall } from '../catalogue/catalogue';
import { refuseUnknownImage } from '../images/images';
import { insertMatches } from '../matches/match-columns';
import { SaveSale } from '../sales/save-sale';
import { TournamentRow } from '../tournaments/tournament.entity';
import { AnnounceShows } from './announce-shows';
import { Plans, type Seating } from './plans';
import { refuseUnsound, setMatches } from './show-rules';
import { ShowSetups } from './show-setups';
import { ShowRow } from './show.entity';

@Injectable()
export class CreateShow {
  constructor(
    private readonly catalogue: Catalogue,
    private readonly plans: Plans,
    private readonly saveSale: SaveSale,
    private readonly announce: AnnounceShows,
    private readonly setups: ShowSetups,
  ) {}

  async run(call: CreatingCall, input: NewShow): Promise<ShowSetup | Refusal> {
    const seating = await this.plans.seatingOf(input.planId);
    if (seating instanceof Refusal) return seating;
    return this.catalogue.create(call, async (tx) => {
      const id = await insertShow(tx, input, seating);
      if (id instanceof Refusal) return id;
      await this.announce.where(tx, { id });
      const sale = input.sale && (await this.saveSale.insert(tx, { ...input.sale, name: input.title, showIds: [id] }));
      return sale instanceof Refusal ? sale : this.setups.read(id, tx);
    });
  }
}

/** Returns the id of the draft, which the caller announces. */
export async function insertShow(tx: Transaction, input: NewShow, seating: Seating): Promise<string | Refusal> {
  const tournament = await tx.manager.findOneBy(TournamentRow, { id: input.tournamentId });
  if (!tournament) return invalidInput({ detail: 'There is no such tournament.' });
  const show: Omit<ShowRow, 'announced'> = {
    ...seating,
    id: newId(),
    tournamentId: tournament.id,
    status: 'draft',
    title: input.title,
    description: input.description ?? { zh: '', en: '' },
    posterUrl: input.posterUrl ?? null,
    doorsAt: new Date(input.doorsAt),
    endsAt: new Date(input.endsAt),
    prices: input.prices ?? [],
    admitBy: input.admitBy ?? 'code',
    reentry: input.reentry ?? false,
    realName: input.realName ?? 'strict',
    refundLadder: input.refundLadder ?? defaultRefundLadder,
    postponement: null,
    singleSeatRule: input.singleSeatRule ?? true,
    permittedCapacity: input.permittedCapacity ?? null,
    saleId: null,
    publishedAt: null,
  };
  const refused = refuseUnsound(show) ?? (await refuseUnknownImage(tx, show.posterUrl));
  if (refused) return refused;
  const newMatches = await insertMatches(tx, tournament, input.newMatches ?? []);
  if (newMatches instanceof Refusal) return newMatches;
  await tx.manager.insert(ShowRow, show);
  return (await setMatches(tx, show, [...(input.matchIds ?? []), ...newMatches.map(({ id }) => id)])) ?? show.id;
}
