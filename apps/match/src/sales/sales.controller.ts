import {
  changeSale,
  createSale,
  deleteSale,
  listSales,
  pauseSale,
  readSale,
  resumeSale,
} from '@frontrow/contracts/match';
import { Serve, type Answer, type Call } from '@frontrow/service';
import { Controller } from '@nestjs/common';
import { PauseSale } from './pause-sale';
import { Sales } from './sales';
import { SaveSale } from './save-sale';

@Controller()
export class SalesController {
  constructor(
    private readonly sales: Sales,
    private readonly saving: SaveSale,
    private readonly pausing: PauseSale,
  ) {}

  @Serve(listSales)
  list({ query }: Call<typeof listSales>): Promise<Answer<typeof listSales>> {
    return this.sales.list(query);
  }

  @Serve(readSale)
  read({ params }: Call<typeof readSale>): Promise<Answer<typeof readSale>> {
    return this.sales.read(params.saleId);
  }

  @Serve(createSale)
  create(call: Call<typeof createSale>): Promise<Answer<typeof createSale>> {
    return this.saving.create(call, call.body);
  }

  @Serve(changeSale)
  change({ params, body }: Call<typeof changeSale>): Promise<Answer<typeof changeSale>> {
    return this.saving.change(params.saleId, body);
  }

  @Serve(deleteSale)
  delete({ params }: Call<typeof deleteSale>): Promise<Answer<typeof deleteSale>> {
    return this.saving.delete(params.saleId);
  }

  @Serve(pauseSale)
  pause({ params }: Call<typeof pauseSale>): Promise<Answer<typeof pauseSale>> {
    return this.pausing.run(params.saleId, 'pause');
  }

  @Serve(resumeSale)
  resume({ params }: Call<typeof resumeSale>): Promise<Answer<typeof resumeSale>> {
    return this.pausing.run(params.saleId, 'resume');
  }
}
