import { voidLines, type VoidingOutcome } from '@frontrow/contracts/ticket';
import { Serve, type Call } from '@frontrow/service';
import { Controller } from '@nestjs/common';
import { VoidLines } from './void-lines';

@Controller()
export class VoidsController {
  constructor(private readonly voiding: VoidLines) {}

  @Serve(voidLines)
  void({ params, body }: Call<typeof voidLines>): Promise<VoidingOutcome> {
    return this.voiding.voidOnce(params.voidingId, body);
  }
}
