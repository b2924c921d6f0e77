import { Nested, Text } from '@frontrow/contracts';
import { WechatAccountConfig } from '@frontrow/contracts/user';
import { ServiceConfig } from '@frontrow/service';

class SmsConfig {
  @Text({ min: 1 }) accessKeyId!: string;
  @Text({ min: 1 }) accessKeySecret!: string;
  @Text({ min: 1 }) signName!: string;
  @Text({ pattern: /^https?:\/\// }) apiUrl!: string;
  @Text({ optional: true, doc: 'For notices without a template. Only the sandbox accepts that.' })
  fallbackTemplateCode?: string;
}

export class NotifyConfig extends ServiceConfig {
  @Nested(SmsConfig, { optional: true }) sms?: SmsConfig;
  @Nested(WechatAccountConfig, { optional: true }) wechatAccount?: WechatAccountConfig;
  @Text({ optional: true, list: true, doc: 'Internal addresses or ranges that webhooks may reach.' })
  webhookNetworks?: string[];
}
