import { Nested, Text } from '@frontrow/contracts';
import { WechatAccountConfig } from '@frontrow/contracts/user';
import { ServiceConfig } from '@frontrow/service';

export class UserConfig extends ServiceConfig {
  @Text({ optional: true, pattern: /^https?:\/\//, doc: 'Where the demo shows sign-in codes.' }) smsInboxUrl?: string;
  @Nested(WechatAccountConfig, { optional: true }) wechatAccount?: WechatAccountConfig;
}
