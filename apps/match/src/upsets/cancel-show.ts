import type { Refusal } from '@frontrow/contracts';
import { stillADraft, type ShowSetup } from '@frontrow/contracts/match';
import { Transitions } from '@frontrow/state-machine';
import { showLifecycle } from '@frontrow/state-machine/lifecycles';
import { Injectable } from '@nestjs/common';
import { Catalogue } from '../catalogue/catalogue';
import { AnnounceShows } from '../shows/announce-shows';
import { ShowSetups } from '../shows/show-setups';
import { ShowRow } from '../shows/show.entity';

/** The rest follows from the announcement: `ticket` stops selling and admitting, and `order` winds up every order. */
@Injectable()
export class CancelShow {
  constructor(
    private readonly catalogue: Catalogue,
    private readonly transitions: Transitions,
    private readonly announce: AnnounceShows,
    private readonly setups: ShowSetups,
  ) {}

  run(id: string): Promise<ShowSetup | Refusal> {
    return this.catalogue.change(async (tx) => {
      if (await tx.manager.existsBy(ShowRow, { id, status: 'draft' })) return stillADraft();
      await this.transitions.apply(tx, showLifecycle, 'cancel', { where: { id } });
      await this.announce.where(tx, { id });
      return this.setups.read(id, tx);
    });
  }
}
