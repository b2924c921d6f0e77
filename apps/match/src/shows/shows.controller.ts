import { changeShow, createShow, discardShow, listShowSetups, readShowSetup } from '@frontrow/contracts/match';
import { Serve, type Answer, type Call } from '@frontrow/service';
import { Controller } from '@nestjs/common';
import { ChangeShow } from './change-show';
import { CreateShow } from './create-show';
import { ShowSetups } from './show-setups';

@Controller()
export class ShowsController {
  constructor(
    private readonly setups: ShowSetups,
    private readonly creating: CreateShow,
    private readonly changing: ChangeShow,
  ) {}

  @Serve(listShowSetups)
  list({ query }: Call<typeof listShowSetups>): Promise<Answer<typeof listShowSetups>> {
    return this.setups.list(query);
  }

  @Serve(readShowSetup)
  read({ params }: Call<typeof readShowSetup>): Promise<Answer<typeof readShowSetup>> {
    return this.setups.read(params.showId);
  }

  @Serve(createShow)
  create(call: Call<typeof createShow>): Promise<Answer<typeof createShow>> {
    return this.creating.run(call, call.body);
  }

  @Serve(changeShow)
  change({ params, body }: Call<typeof changeShow>): Promise<Answer<typeof changeShow>> {
    return this.changing.run(params.showId, body);
  }

  @Serve(discardShow)
  discard({ params }: Call<typeof discardShow>): Promise<Answer<typeof discardShow>> {
    return this.changing.discard(params.showId);
  }
}
