import type { Feature } from '@frontrow/service';
import { SmsBudget } from './sms-budget';
import { SmsSender } from './sms-sender';
import { SmsController } from './sms.controller';
import { smsTables } from './sms.migration';
import { TextSignInCode } from './text-sign-in-code';

export const sms: Feature = {
  controllers: [SmsController],
  providers: [SmsBudget, SmsSender, TextSignInCode],
  migrations: [smsTables],
};
