import { invalidInput, Refusal } from '@frontrow/contracts';
import { lookUpPlan, type Plan, type Venue } from '@frontrow/contracts/venue';
import { Peers } from '@frontrow/service';
import { Injectable } from '@nestjs/common';
import type { ShowPlace, ShowRow } from './show.entity';

/** What a show copies from its plan. */
export type Seating = Pick<ShowRow, 'venueId' | 'venueVersion' | 'place' | 'planId' | 'layoutHash' | 'tiers'>;

@Injectable()
export class Plans {
  constructor(private readonly peers: Peers) {}

  async seatingOf(planId: string): Promise<Seating | Refusal> {
    const plan = await this.peers.call(lookUpPlan, { params: { planId } });
    return plan instanceof Refusal ? invalidInput({ detail: 'There is no such seating plan.' }) : toSeating(plan);
  }
}

function toSeating({ id, venue, layoutHash, tiers }: Plan): Seating {
  return {
    venueId: venue.id,
    venueVersion: venue.version,
    place: toPlace(venue),
    planId: id,
    layoutHash,
    tiers: tiers.filter(({ seats }) => seats > 0),
  };
}

export function toPlace({ name, address, timeZone }: Venue): ShowPlace {
  return { venueName: name, venueAddress: address, timeZone };
}
