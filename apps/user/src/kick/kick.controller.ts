import type { Refusal } from '@frontrow/contracts';
import { findAccount, kickFan, type FoundAccount } from '@frontrow/contracts/user';
import { Serve, type Call } from '@frontrow/service';
import { Controller } from '@nestjs/common';
import { KickFan } from './kick-fan';

@Controller()
export class KickController {
  constructor(private readonly kickFan: KickFan) {}

  @Serve(findAccount)
  find({ body }: Call<typeof findAccount>): Promise<FoundAccount | Refusal> {
    return this.kickFan.find(body.phone);
  }

  @Serve(kickFan)
  kick({ params }: Call<typeof kickFan>): Promise<Refusal | undefined> {
    return this.kickFan.run(params.accountId);
  }
}
