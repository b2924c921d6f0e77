import { Refusal } from '@frontrow/contracts';
import type { ShowPlanPreview } from '@frontrow/contracts/match';
import { readLayout } from '@frontrow/contracts/venue';
import { compareLayouts, type Layout } from '@frontrow/seat-map';
import { Peers } from '@frontrow/service';
import { Injectable } from '@nestjs/common';
import { Plans } from '../shows/plans';
import { ShowSetups } from '../shows/show-setups';

@Injectable()
export class PreviewPlan {
  constructor(
    private readonly setups: ShowSetups,
    private readonly plans: Plans,
    private readonly peers: Peers,
  ) {}

  async run(showId: string, planId: string): Promise<ShowPlanPreview | Refusal> {
    const [show, seating] = await Promise.all([this.setups.read(showId), this.plans.seatingOf(planId)]);
    if (show instanceof Refusal) return show;
    if (seating instanceof Refusal) return seating;
    const { layoutHash, tiers } = seating;
    const [before, after] = await Promise.all([this.layout(show.layoutHash), this.layout(layoutHash)]);
    return { layoutHash, tiers, ...compareLayouts(before, after) };
  }

  private async layout(hash: string): Promise<Layout> {
    return JSON.parse(String(await this.peers.expect(readLayout, { params: { hash } }))) as Layout;
  }
}
