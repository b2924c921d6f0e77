import type { Refusal } from '@frontrow/contracts';
import { readSmsUsage, textSignInCode, type SmsUsage } from '@frontrow/contracts/notify';
import { Serve, type Call } from '@frontrow/service';
import { Controller } from '@nestjs/common';
import { SmsBudget } from './sms-budget';
import { TextSignInCode } from './text-sign-in-code';

@Controller()
export class SmsController {
  constructor(
    private readonly textSignInCode: TextSignInCode,
    private readonly budget: SmsBudget,
  ) {}

  @Serve(readSmsUsage)
  usage(): Promise<SmsUsage> {
    return this.budget.usage();
  }

  @Serve(textSignInCode)
  textCode({ body }: Call<typeof textSignInCode>): Promise<Refusal | undefined> {
    return this.textSignInCode.run(body);
  }
}
