import type { Refusal } from '@frontrow/contracts';
import type { SaleTerms, Show } from '@frontrow/contracts/match';
import { notOnSale, salePaused, type Place } from '@frontrow/contracts/ticket';
import { describeSeat, type Layout } from '@frontrow/seat-map';

/** All that `ticket` needs to sell a show without asking anyone. */
export class ShowCopy {
  readonly id: string;
  private readonly opensAtMs: number;
  private readonly closesAtMs: number;

  constructor(
    readonly show: Show,
    readonly layout: Layout,
    readonly documentKeyId: string,
  ) {
    this.id = show.id;
    this.opensAtMs = Date.parse(show.sale?.opensAt ?? '');
    this.closesAtMs = Date.parse(show.sale?.closesAt ?? '');
  }

  /** The sale's terms, if fans can take seats at this moment. */
  openSale(nowMs: number): SaleTerms | Refusal {
    const { sale, status } = this.show;
    if (!sale || status !== 'published' || nowMs < this.opensAtMs || nowMs >= this.closesAtMs) return notOnSale();
    return sale.paused ? salePaused() : sale;
  }

  placeOf(seat: number): Place {
    const described = describeSeat(this.layout, seat);
    if (!described) throw new Error(`Show ${this.id} has no seat ${seat}.`);
    const { flags, ...place } = described;
    return place;
  }

  priceFenOf(seat: number): number | undefined {
    const { tierId } = this.placeOf(seat);
    return this.show.prices.find((price) => price.tierId === tierId)?.priceFen;
  }
}
