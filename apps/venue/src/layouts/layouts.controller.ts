import { notFound, type Refusal } from '@frontrow/contracts';
import { readLayout } from '@frontrow/contracts/venue';
import { Serve, type Call, type Encoded } from '@frontrow/service';
import { Controller } from '@nestjs/common';
import { LayoutStore } from './layout-store';

@Controller()
export class LayoutsController {
  constructor(private readonly layouts: LayoutStore) {}

  @Serve(readLayout)
  async read({ params }: Call<typeof readLayout>): Promise<Encoded | Refusal> {
    return (await this.layouts.encoded(params.hash)) ?? notFound();
  }
}
