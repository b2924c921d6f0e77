import { notFound, type Refusal } from '@frontrow/contracts';
import { notADraft, showIsCancelled, type ShowChanges, type ShowSetup } from '@frontrow/contracts/match';
import { Transitions } from '@frontrow/state-machine';
import { showLifecycle } from '@frontrow/state-machine/lifecycles';
import { Injectable } from '@nestjs/common';
import { Catalogue } from '../catalogue/catalogue';
import { refuseUnknownImage } from '../images/images';
import { AnnounceShows } from './announce-shows';
import { refuseUnsound, setMatches } from './show-rules';
import { ShowSetups } from './show-setups';
import { ShowRow } from './show.entity';

@Injectable()
export class ChangeShow {
  constructor(
    private readonly catalogue: Catalogue,
    private readonly transitions: Transitions,
    private readonly announce: AnnounceShows,
    private readonly setups: ShowSetups,
  ) {}

  run(id: string, { matchIds, doorsAt, endsAt, ...others }: ShowChanges): Promise<ShowSetup | Refusal> {
    return this.catalogue.change(async (tx) => {
      const show = await tx.manager.findOneBy(ShowRow, { id });
      if (!show) return notFound();
      if (show.status === 'cancelled') return showIsCancelled();
      const changes = {
        ...others,
        doorsAt: new Date(doorsAt ?? show.doorsAt),
        endsAt: new Date(endsAt ?? show.endsAt),
      };
      const refused =
        refuseUnsound({ ...show, ...changes }) ??
        (await refuseUnknownImage(tx, changes.posterUrl)) ??
        (matchIds && (await setMatches(tx, show, matchIds)));
      if (refused) return refused;
      await tx.manager.update(ShowRow, { id }, changes);
      await this.announce.where(tx, { id });
      return this.setups.read(id, tx);
    });
  }

  discard(id: string): Promise<ShowSetup | Refusal> {
    return this.catalogue.change(async (tx) => {
      if (await tx.manager.existsBy(ShowRow, { id, status: 'published' })) return notADraft();
      await this.transitions.apply(tx, showLifecycle, 'discard', { where: { id }, set: { saleId: null } });
      await this.announce.where(tx, { id });
      return this.setups.read(id, tx);
    });
  }
}
