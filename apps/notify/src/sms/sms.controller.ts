import type { Refusal } from '@frontrow/contracts';
import { textSignInCode } from '@frontrow/contracts/notify';
import { Serve, type Call } from '@frontrow/service';
import { Controller } from '@nestjs/common';
import { TextSignInCode } from './text-sign-in-code';

@Controller()
export class SmsController {
  constructor(private readonly textSignInCode: TextSignInCode) {}

  @Serve(textSignInCode)
  textCode({ body }: Call<typeof textSignInCode>): Promise<Refusal | undefined> {
    return this.textSignInCode.run(body);
  }
}
