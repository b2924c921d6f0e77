export { AlipayChannel } from './alipay/alipay-channel';
export type { AlipaySettings } from './alipay/alipay-gateway';
export * from './payment-channel';
export type { WechatPaySettings } from './wechat/wechat-pay-api';
export { WechatPayChannel } from './wechat/wechat-pay-channel';
