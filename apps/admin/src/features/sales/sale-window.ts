import { nowMs, type Schemas } from '@frontrow/web';
import { USUAL_ZONE } from '../matches/match-form';

/** Opens as soon as it is published. A waiting room that was not needed costs seconds; a missing one, the sale. */
export function newSaleWindow(closesAt: string): Schemas['SaleWindow'] {
  return {
    opensAt: new Date(nowMs() - (nowMs() % 60_000)).toISOString(),
    closesAt,
    maxPerAccount: 4,
    waitingRoom: true,
  };
}

/** A sale's times are those at the venue of its first show. */
export function zoneOfSale({ shows }: { shows: Schemas['ShowHeading'][] }): string {
  return shows[0]?.timeZone ?? USUAL_ZONE;
}
