import { checkShows, publishSale, publishShows } from '@frontrow/contracts/match';
import { Serve, type Answer, type Call } from '@frontrow/service';
import { Controller } from '@nestjs/common';
import { Checklist } from './checklist';
import { Publish } from './publish';

@Controller()
export class PublishingController {
  constructor(
    private readonly checklist: Checklist,
    private readonly publish: Publish,
  ) {}

  @Serve(checkShows)
  check({ query }: Call<typeof checkShows>): Promise<Answer<typeof checkShows>> {
    return this.checklist.run(query.showIds);
  }

  @Serve(publishShows)
  shows({ body }: Call<typeof publishShows>): Promise<Answer<typeof publishShows>> {
    return this.publish.shows(body.showIds);
  }

  @Serve(publishSale)
  sale({ params }: Call<typeof publishSale>): Promise<Answer<typeof publishSale>> {
    return this.publish.sale(params.saleId);
  }
}
