import type { Refusal } from '@frontrow/contracts';
import { cancelShow, postponeShow, type ShowSetup } from '@frontrow/contracts/match';
import { Serve, type Call } from '@frontrow/service';
import { Controller } from '@nestjs/common';
import { CancelShow } from './cancel-show';
import { PostponeShow } from './postpone-show';

@Controller()
export class UpsetsController {
  constructor(
    private readonly postponing: PostponeShow,
    private readonly cancelling: CancelShow,
  ) {}

  @Serve(postponeShow)
  postpone(call: Call<typeof postponeShow>): Promise<ShowSetup | Refusal> {
    return this.postponing.run(call, call.params.showId, call.body);
  }

  @Serve(cancelShow)
  cancel({ params }: Call<typeof cancelShow>): Promise<ShowSetup | Refusal> {
    return this.cancelling.run(params.showId);
  }
}
