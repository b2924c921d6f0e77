import { invalidInput, notFound, Refusal } from '@frontrow/contracts';
import {
  notADraft,
  showInAnotherSale,
  showIsCancelled,
  stillADraft,
  type Sale,
  type SaleInput,
} from '@frontrow/contracts/match';
import type { Transaction } from '@frontrow/database';
import { newId } from '@frontrow/secrets';
import { Injectable } from '@nestjs/common';
import { In } from 'typeorm';
import { Catalogue, type CreatingCall } from '../catalogue/catalogue';
import { AnnounceShows } from '../shows/announce-shows';
import { ShowRow } from '../shows/show.entity';
import { arrangePresales } from './arrange-presales';
import { SaleRow } from './sale.entity';
import { Sales } from './sales';

type SaleIdentity = Pick<SaleRow, 'id' | 'status'>;
type SaleSoFar = SaleIdentity & Pick<SaleRow, 'waitingRoom' | 'presales'>;

@Injectable()
export class SaveSale {
  constructor(
    private readonly catalogue: Catalogue,
    private readonly announce: AnnounceShows,
    private readonly sales: Sales,
  ) {}

  create(call: CreatingCall, input: SaleInput): Promise<Sale | Refusal> {
    return this.catalogue.create(call, (tx) => this.insert(tx, input));
  }

  insert(tx: Transaction, input: SaleInput): Promise<Sale | Refusal> {
    return this.save(tx, { id: newId(), status: 'draft', waitingRoom: false, presales: [] }, input);
  }

  change(id: string, input: SaleInput): Promise<Sale | Refusal> {
    return this.catalogue.change(async (tx) => {
      const sale = await tx.manager.findOneBy(SaleRow, { id });
      return sale ? this.save(tx, sale, input) : notFound();
    });
  }

  delete(id: string): Promise<undefined | Refusal> {
    return this.catalogue.change(async ({ manager }) => {
      const sale = await manager.findOneBy(SaleRow, { id });
      if (sale && sale.status !== 'draft') return notADraft();
      await manager.update(ShowRow, { saleId: id }, { saleId: null });
      await manager.delete(SaleRow, { id });
      return undefined;
    });
  }

  private async save(tx: Transaction, sale: SaleSoFar, input: SaleInput): Promise<Sale | Refusal> {
    const { id, status } = sale;
    const { name, showIds, maxPerAccount, waitingRoom = sale.waitingRoom } = input;
    const [opensAt, closesAt] = [new Date(input.opensAt), new Date(input.closesAt)];
    if (closesAt <= opensAt)
      return invalidInput({ detail: { zh: '停售时间必须晚于开售时间。', en: 'The sale must close after it opens.' } });
    const presales = arrangePresales(input.presales ?? sale.presales, sale.presales, opensAt);
    if (presales instanceof Refusal) return presales;
    const shows = await tx.manager.findBy(ShowRow, { id: In(showIds) });
    if (shows.length < showIds.length) return invalidInput({ detail: 'A show is named twice, or does not exist.' });
    const refused = shows.map((show) => refuseToJoin(show, { id, status })).find(Boolean);
    if (refused) return refused;

    const before = await tx.manager.find(ShowRow, { select: { id: true }, where: { saleId: id } });
    await tx.manager.save(SaleRow, { id, status, name, opensAt, closesAt, maxPerAccount, waitingRoom, presales });
    await tx.manager.update(ShowRow, { saleId: id }, { saleId: null });
    await tx.manager.update(ShowRow, { id: In(showIds) }, { saleId: id });
    await this.announce.where(tx, { id: In([...showIds, ...before.map((show) => show.id)]) });
    return this.sales.read(id, tx);
  }
}

function refuseToJoin(show: ShowRow, sale: SaleIdentity): Refusal | undefined {
  if (show.saleId === sale.id) return undefined;
  const particulars = { detail: show.title.en, subjects: [show.id] };
  if (show.saleId) return showInAnotherSale(particulars);
  if (show.status === 'cancelled') return showIsCancelled(particulars);
  // Otherwise a draft would go on sale without passing the checklist.
  return show.status === 'draft' && sale.status !== 'draft' ? stillADraft(particulars) : undefined;
}
