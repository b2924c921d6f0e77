import { Refusal, unavailable } from '@frontrow/contracts';
import { notReady, type Sale, type ShowSetup } from '@frontrow/contracts/match';
import type { Transaction } from '@frontrow/database';
import { Transitions } from '@frontrow/state-machine';
import { saleLifecycle, showLifecycle } from '@frontrow/state-machine/lifecycles';
import { Injectable } from '@nestjs/common';
import { In, type FindOptionsWhere } from 'typeorm';
import { Catalogue } from '../catalogue/catalogue';
import { Sales } from '../sales/sales';
import { AnnounceShows } from '../shows/announce-shows';
import { ShowRow } from '../shows/show.entity';
import { Checklist } from './checklist';

@Injectable()
export class Publish {
  constructor(
    private readonly catalogue: Catalogue,
    private readonly checklist: Checklist,
    private readonly transitions: Transitions,
    private readonly announce: AnnounceShows,
    private readonly sales: Sales,
  ) {}

  async shows(showIds: string[]): Promise<undefined | Refusal> {
    const checked = await this.pass(showIds);
    if (checked instanceof Refusal) return checked;
    return this.catalogue.change((tx) => this.publish(tx, { id: In(showIds) }, checked));
  }

  async sale(id: string): Promise<Sale | Refusal> {
    const sale = await this.sales.read(id);
    if (sale instanceof Refusal || sale.status !== 'draft') return sale;
    if (sale.shows.length === 0) return notReady({ detail: 'The sale has no show.', subjects: ['NO_SHOWS'] });
    const checked = await this.pass(sale.shows.map((show) => show.id));
    if (checked instanceof Refusal) return checked;
    return this.catalogue.change(async (tx) => {
      const isFirst = await this.transitions.apply(tx, saleLifecycle, 'publish', { where: { id } });
      const refused = isFirst ? await this.publish(tx, { saleId: id }, checked) : undefined;
      return refused ?? this.sales.read(id, tx);
    });
  }

  private async pass(showIds: string[]): Promise<ShowSetup[] | Refusal> {
    const list = await this.checklist.run(showIds);
    if (list instanceof Refusal) return list;
    if (list.ready) return list.checked;
    const blockers = list.shows.flatMap(({ title, findings }) =>
      findings
        .filter(({ blocks }) => blocks)
        .map(({ code, message }) => ({ code, text: `${title.en}: ${message.en}` })),
    );
    return notReady({
      detail: blockers
        .slice(0, 10)
        .map(({ text }) => text)
        .join(' '),
      subjects: [...new Set(blockers.map(({ code }) => code))],
    });
  }

  /** The checklist ran before our turn, so a draft is published only in the version that passed it. */
  private async publish(
    tx: Transaction,
    where: FindOptionsWhere<ShowRow>,
    checked: ShowSetup[],
  ): Promise<undefined | Refusal> {
    const drafts = await tx.manager.findBy(ShowRow, { ...where, status: 'draft' });
    const passed = new Map(checked.map(({ id, version }) => [id, version]));
    if (drafts.some(({ id, announced }) => passed.get(id) !== announced.version)) {
      return unavailable({ detail: 'A show changed while it was being checked.' });
    }
    await this.transitions.apply(tx, showLifecycle, 'publish', {
      where: { id: drafts.map(({ id }) => id) },
      set: { publishedAt: new Date() },
    });
    await this.announce.where(tx, where);
    return undefined;
  }
}
