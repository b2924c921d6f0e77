import { Json } from '@frontrow/contracts';
import { ServiceConfig } from '@frontrow/service';
import type { AlipaySettings, WechatPaySettings } from './channels';

/** A channel without settings is not offered. */
export class PaymentConfig extends ServiceConfig {
  @Json({ optional: true }) alipay?: AlipaySettings;
  @Json({ optional: true }) wechatPay?: WechatPaySettings;
}
