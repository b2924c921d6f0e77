import type { Refusal } from '@frontrow/contracts';
import type { SaleTerms, Show } from '@frontrow/contracts/match';
import { notOnSale, salePaused, type Place } from '@frontrow/contracts/ticket';
import { describeSeat, type Layout } from '@frontrow/seat-map';
import { openPhase, phasesOf, type Phase } from '../admission/phases';

type OpenSale = SaleTerms & Pick<Phase, 'passScope'>;

/** All that `ticket` needs to sell a show without asking anyone. */
export class ShowCopy {
  readonly id: string;
  private readonly phases: (Phase & { terms: OpenSale })[];

  constructor(
    readonly show: Show,
    readonly layout: Layout,
    readonly documentKeyId: string,
  ) {
    this.id = show.id;
    const sale = show.status === 'published' && show.sale;
    this.phases = sale
      ? phasesOf(sale).map((phase) => ({ ...phase, terms: { ...sale, passScope: phase.passScope } }))
      : [];
  }

  /** The sale's terms, if fans can take seats at this moment. */
  openSale(nowMs: number): OpenSale | Refusal {
    const sale = openPhase(this.phases, nowMs)?.terms;
    if (!sale) return notOnSale();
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
