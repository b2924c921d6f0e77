import { Nested, Text } from '@frontrow/contracts';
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
}
