import { Refusal } from '@frontrow/contracts';
import type { Plan } from '@frontrow/contracts/venue';
import type { Transaction } from '@frontrow/database';
import type { Layout } from '@frontrow/seat-map';
import { newId } from '@frontrow/secrets';
import { Injectable } from '@nestjs/common';
import { LayoutStore } from '../layouts/layout-store';
import { packLayout } from '../layouts/pack-layout';
import { Venues } from '../venues/venues';
import { PlanRow, toPlan } from './plan.entity';
import { unlessBroken } from './unless-broken';

interface Source {
  venueId: string;
  name?: string;
  /** Gives a checked layout, or throws `PlanError`. */
  read: () => Layout;
}

@Injectable()
export class AddPlan {
  constructor(
    private readonly venues: Venues,
    private readonly layouts: LayoutStore,
  ) {}

  async run(tx: Transaction, { venueId, name, read }: Source): Promise<Plan | Refusal> {
    const venue = await this.venues.read(venueId, tx);
    if (venue instanceof Refusal) return venue;
    const layout = unlessBroken(read);
    if (layout instanceof Refusal) return layout;
    const packed = unlessBroken(() => packLayout(layout));
    if (packed instanceof Refusal) return packed;

    const row: PlanRow = {
      id: newId(),
      venue,
      name: (name ?? layout.name).trim() || venue.name.zh,
      version: 1,
      layoutHash: packed.hash,
      seats: packed.seats,
      tiers: packed.tiers,
      savedAt: new Date(),
    };
    await this.layouts.add(tx, packed);
    await tx.manager.insert(PlanRow, row);
    return toPlan(row);
  }
}
