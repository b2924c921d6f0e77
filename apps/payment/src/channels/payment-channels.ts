import type { ChannelName } from '@frontrow/contracts/payment';
import { Injectable } from '@nestjs/common';
import { PaymentConfig } from '../config';
import { AlipayChannel } from './alipay/alipay-channel';
import type { BrowserKind, PaymentChannel } from './payment-channel';
import { WechatPayChannel } from './wechat/wechat-pay-channel';

/** The channels that this installation has settings for. */
@Injectable()
export class PaymentChannels {
  readonly all: PaymentChannel[] = [];

  constructor(private readonly config: PaymentConfig) {
    if (config.alipay) this.all.push(new AlipayChannel(config.alipay));
    if (config.wechatPay) this.all.push(new WechatPayChannel(config.wechatPay));
  }

  find(name: string): PaymentChannel | undefined {
    return this.all.find((channel) => channel.name === name);
  }

  workingIn(browser: BrowserKind): PaymentChannel[] {
    return this.all.filter(({ browsers }) => browsers.includes(browser));
  }

  callbackUrl(name: ChannelName): string {
    return `${this.config.publicUrl}/api/payment-callbacks/${name}`;
  }
}
