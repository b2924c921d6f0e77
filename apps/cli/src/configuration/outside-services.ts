import { Json, Text } from '@frontrow/contracts';

const given = (doc: string): PropertyDecorator => Text({ min: 1, doc });
const address = (doc: string): PropertyDecorator => Text({ pattern: /^https?:\/\/\S+$/, doc });
const sandboxTemplate = Text({ optional: true, doc: 'For notices without a template. Only the sandbox accepts that.' });

export class AlipayConfiguration {
  @given("The application's id on Alipay's open platform.") appId!: string;
  @given("The merchant's 16-digit id, starting 2088.") sellerId!: string;
  @given("The application's RSA2 private key, as PEM or bare Base64.") privateKey!: string;
  @given("Alipay's public key, not the application's. Certificate mode is not supported.") alipayPublicKey!: string;
  @address("Alipay's gateway.") gatewayUrl: string = 'https://openapi.alipay.com/gateway.do';
}

export class WechatPayConfiguration {
  @given('The app id that is bound to the merchant.') appId!: string;
  @given('The merchant number (mchid).') merchantId!: string;
  @given("The serial number of the merchant's API certificate.") merchantSerial!: string;
  @given("That certificate's private key, as PEM.") privateKey!: string;
  @Text({ min: 32, max: 32, doc: 'The APIv3 key, of 32 characters.' }) apiV3Key!: string;
  @Json({ doc: "WeChat Pay's public keys or certificates as PEM, by id or serial. List both around a renewal." })
  platformKeys!: Record<string, string>;
  @address("WeChat Pay's API.") apiUrl: string = 'https://api.mch.weixin.qq.com';
}

export class WechatAccountConfiguration {
  @given("The service account's app id.") appId!: string;
  @given("The service account's secret.") appSecret!: string;
  @address('The sign-in page.') authorizeUrl: string = 'https://open.weixin.qq.com/connect/oauth2/authorize';
  @address("WeChat's API.") apiUrl: string = 'https://api.weixin.qq.com';
  @sandboxTemplate fallbackTemplateCode?: string;
}

export class VerificationConfiguration {
  @given('The id of an Aliyun access key that may call Id2MetaVerify.') accessKeyId!: string;
  @given("That key's secret.") accessKeySecret!: string;
  @address("Aliyun's ID Verification API.") apiUrl: string = 'https://cloudauth.aliyuncs.com';
}

export class SmsConfiguration {
  @given('The id of an Aliyun access key that may send SMS.') accessKeyId!: string;
  @given("That key's secret.") accessKeySecret!: string;
  @given('The approved signature, without its brackets.') signName!: string;
  @address("Aliyun's SMS API.") apiUrl: string = 'https://dysmsapi.aliyuncs.com';
  @sandboxTemplate fallbackTemplateCode?: string;
}
