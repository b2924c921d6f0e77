import { Nested, Text } from '@frontrow/contracts';
import { WechatAccountConfig } from '@frontrow/contracts/user';
import { ServiceConfig } from '@frontrow/service';

class VerificationConfig {
  @Text({ min: 1 }) accessKeyId!: string;
  @Text({ min: 1 }) accessKeySecret!: string;
  @Text({ pattern: /^https?:\/\// }) apiUrl!: string;
}

export class UserConfig extends ServiceConfig {
  @Text({ optional: true, pattern: /^https?:\/\//, doc: 'Where the demo shows sign-in codes.' }) smsInboxUrl?: string;
  @Nested(WechatAccountConfig, { optional: true }) wechatAccount?: WechatAccountConfig;
  @Nested(VerificationConfig, { optional: true }) verification?: VerificationConfig;
}
