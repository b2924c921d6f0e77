import { Json, Text } from '@frontrow/contracts';

const given = { min: 1 };
const address = { pattern: /^https?:\/\/\S+$/ };

export class AlipayConfiguration {
  @Text(given) appId!: string;
  @Text(given) sellerId!: string;
  @Text(given) privateKey!: string;
  @Text(given) alipayPublicKey!: string;
  @Text(address) gatewayUrl: string = 'https://openapi.alipay.com/gateway.do';
}

export class WechatPayConfiguration {
  @Text(given) appId!: string;
  @Text(given) merchantId!: string;
  @Text(given) merchantSerial!: string;
  @Text(given) privateKey!: string;
  @Text({ min: 32, max: 32 }) apiV3Key!: string;
  @Json() platformKeys!: Record<string, string>;
  @Text(address) apiUrl: string = 'https://api.mch.weixin.qq.com';
}

export class WechatAccountConfiguration {
  @Text(given) appId!: string;
  @Text(given) appSecret!: string;
  @Text(address) authorizeUrl: string = 'https://open.weixin.qq.com/connect/oauth2/authorize';
  @Text(address) apiUrl: string = 'https://api.weixin.qq.com';
}

export class SmsConfiguration {
  @Text(given) accessKeyId!: string;
  @Text(given) accessKeySecret!: string;
  @Text(given) signName!: string;
  @Text(address) apiUrl: string = 'https://dysmsapi.aliyuncs.com';
}
