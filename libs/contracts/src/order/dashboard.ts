import { Instant, Int, Nested, Text } from '../fields';
import { routesOf } from '../route';

const route = routesOf('order');

const signed = { min: Number.MIN_SAFE_INTEGER };

/** Net of refunds. A fee that was kept stays in the revenue. */
export class NetSales {
  @Int(signed) tickets!: number;
  @Int(signed) revenueFen!: number;
}

export class TierSales extends NetSales {
  @Text() tierId!: string;
}

export class PeriodSales extends NetSales {
  @Instant() from!: string;
}

export class SalesFigures extends NetSales {
  @Int() refundedFen!: number;
  @Nested(TierSales, { list: true }) tiers!: TierSales[];
  @Int() periodMs!: number;
  @Nested(PeriodSales, { list: true, doc: 'From the first sale on, without gaps. A refund counts when it is made.' })
  periods!: PeriodSales[];
}

export const readSalesFigures = route({
  method: 'GET',
  path: '/api/admin/shows/:showId/sales-figures',
  summary: 'Read what a show has sold on the site, up to 10 seconds ago',
  access: ['operator', 'finance'],
  reply: SalesFigures,
});
