import { readSalesFigures, type SalesFigures } from '@frontrow/contracts/order';
import { Database } from '@frontrow/database';
import { ReadCache, Serve, type Call } from '@frontrow/service';
import { Controller } from '@nestjs/common';
import { sumSales } from './sum-sales';

/** All who watch a show share one read, which locks nothing. A purchase writes no counter for them. */
@Controller()
export class DashboardController {
  private readonly cache = new ReadCache((showId) => sumSales(this.database, showId), { ttlMs: 10_000, max: 200 });

  constructor(private readonly database: Database) {}

  @Serve(readSalesFigures)
  read({ params }: Call<typeof readSalesFigures>): Promise<SalesFigures> {
    return this.cache.get(params.showId);
  }
}
