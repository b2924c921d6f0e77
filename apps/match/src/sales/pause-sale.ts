import type { Refusal } from '@frontrow/contracts';
import { stillADraft, type Sale } from '@frontrow/contracts/match';
import { Transitions } from '@frontrow/state-machine';
import { saleLifecycle } from '@frontrow/state-machine/lifecycles';
import { Injectable } from '@nestjs/common';
import { Catalogue } from '../catalogue/catalogue';
import { AnnounceShows } from '../shows/announce-shows';
import { SaleRow } from './sale.entity';
import { Sales } from './sales';

@Injectable()
export class PauseSale {
  constructor(
    private readonly catalogue: Catalogue,
    private readonly transitions: Transitions,
    private readonly announce: AnnounceShows,
    private readonly sales: Sales,
  ) {}

  run(id: string, action: 'pause' | 'resume'): Promise<Sale | Refusal> {
    return this.catalogue.change(async (tx) => {
      if (await tx.manager.existsBy(SaleRow, { id, status: 'draft' })) return stillADraft();
      await this.transitions.apply(tx, saleLifecycle, action, { where: { id } });
      await this.announce.where(tx, { saleId: id });
      return this.sales.read(id, tx);
    });
  }
}
