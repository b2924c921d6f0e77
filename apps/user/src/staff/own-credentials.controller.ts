import type { Refusal } from '@frontrow/contracts';
import { beginTotp, changeOwnPassword, confirmTotp, removeTotp, type TotpSecret } from '@frontrow/contracts/user';
import { Serve, type Call } from '@frontrow/service';
import { Controller } from '@nestjs/common';
import { OwnCredentials } from './own-credentials';

@Controller()
export class OwnCredentialsController {
  constructor(private readonly credentials: OwnCredentials) {}

  @Serve(changeOwnPassword)
  changePassword({ caller, body }: Call<typeof changeOwnPassword>): Promise<Refusal | undefined> {
    return this.credentials.changePassword(caller, body);
  }

  @Serve(beginTotp)
  beginTotp({ caller, body }: Call<typeof beginTotp>): Promise<TotpSecret | Refusal> {
    return this.credentials.beginTotp(caller.id, body.password);
  }

  @Serve(confirmTotp)
  confirmTotp({ caller, body }: Call<typeof confirmTotp>): Promise<Refusal | undefined> {
    return this.credentials.confirmTotp(caller, body.code);
  }

  @Serve(removeTotp)
  removeTotp({ caller, body }: Call<typeof removeTotp>): Promise<Refusal | undefined> {
    return this.credentials.removeTotp(caller.id, body.password);
  }
}
