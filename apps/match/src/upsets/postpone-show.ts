import { invalidInput, notFound, type Refusal } from '@frontrow/contracts';
import { showIsCancelled, stillADraft, type NewDate, type ShowSetup } from '@frontrow/contracts/match';
import type { Transaction } from '@frontrow/database';
import { Injectable } from '@nestjs/common';
import { In } from 'typeorm';
import { Catalogue, type CreatingCall } from '../catalogue/catalogue';
import { MatchRow } from '../matches/match.entity';
import { SaleRow } from '../sales/sale.entity';
import { AnnounceShows } from '../shows/announce-shows';
import { ShowSetups } from '../shows/show-setups';
import { ShowRow } from '../shows/show.entity';

type Delay = (time: Date | string) => Date;

/** Moves everything about a show by one delay, and announces it as one change. */
@Injectable()
export class PostponeShow {
  constructor(
    private readonly catalogue: Catalogue,
    private readonly announce: AnnounceShows,
    private readonly setups: ShowSetups,
  ) {}

  run(call: CreatingCall, id: string, date: NewDate): Promise<ShowSetup | Refusal> {
    return this.catalogue.create(call, async (tx) => {
      const show = await tx.manager.findOneBy(ShowRow, { id });
      if (!show) return notFound();
      const refusal = refuseToPostpone(show, date);
      if (refusal) return refusal;

      const delayMs = Date.parse(date.doorsAt) - show.doorsAt.getTime();
      const delay: Delay = (time) => new Date(new Date(time).getTime() + delayMs);
      await tx.manager.update(ShowRow, id, {
        doorsAt: delay(show.doorsAt),
        endsAt: delay(show.endsAt),
        refundLadder: show.refundLadder.map((step) => (step.at ? { ...step, at: delay(step.at).toISOString() } : step)),
        postponement: {
          delayMs: delayMs + (show.postponement?.delayMs ?? 0),
          freeRefundsUntil: new Date(date.freeRefundsUntil).toISOString(),
        },
      });
      await moveMatches(tx, show, delay);
      await moveSale(tx, show, delay);
      await this.announce.ofMatches(tx, show.announced.matches);
      await this.announce.where(tx, show.saleId ? { saleId: show.saleId } : { id });
      return this.setups.read(id, tx);
    });
  }
}

function refuseToPostpone(show: ShowRow, date: NewDate): Refusal | undefined {
  if (show.status !== 'published') return show.status === 'draft' ? stillADraft() : showIsCancelled();
  const [doorsAt, freeUntil] = [new Date(date.doorsAt), new Date(date.freeRefundsUntil)];
  if (doorsAt <= show.doorsAt)
    return invalidInput({
      detail: { zh: '新的入场时间必须晚于现在的入场时间。', en: 'The doors must open later than they do now.' },
    });
  if (freeUntil > new Date() && freeUntil <= doorsAt) return undefined;
  return invalidInput({
    detail: {
      zh: '免费退票的截止时间必须在将来，且不晚于入场时间。',
      en: 'Free refunds must end in the future, and no later than the doors open.',
    },
  });
}

async function moveMatches(tx: Transaction, show: ShowRow, delay: Delay): Promise<void> {
  for (const match of await tx.manager.findBy(MatchRow, { id: In(show.announced.matches.map(({ id }) => id)) })) {
    if (match.status === 'finished' || match.status === 'cancelled') continue;
    await tx.manager.update(MatchRow, match.id, { startsAt: delay(match.startsAt) });
  }
}

/** A sale that has opened stays open, and one that other shows share keeps its opening. */
async function moveSale(tx: Transaction, { saleId, endsAt }: ShowRow, delay: Delay): Promise<void> {
  if (!saleId) return;
  const sale = await tx.manager.findOneByOrFail(SaleRow, { id: saleId });
  const closesAt = delay(sale.closesAt < endsAt ? sale.closesAt : endsAt);
  const opensLater = sale.opensAt > new Date() && (await tx.manager.countBy(ShowRow, { saleId })) === 1;
  await tx.manager.update(SaleRow, saleId, {
    opensAt: opensLater ? delay(sale.opensAt) : sale.opensAt,
    closesAt: closesAt > sale.closesAt ? closesAt : sale.closesAt,
  });
}
