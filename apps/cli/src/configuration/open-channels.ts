import { AlipayChannel, WechatPayChannel, type PaymentChannel } from '@frontrow/payment/channels/index';
import { causeOf } from '../process/exit';
import type { Configuration } from './configuration';

/** Names the section whose keys cannot be read, which OpenSSL's own message does not. */
export function openChannels({ alipay, wechatPay }: Configuration): PaymentChannel[] {
  return [
    ...(alipay ? [open('alipay', () => new AlipayChannel(alipay))] : []),
    ...(wechatPay ? [open('wechatPay', () => new WechatPayChannel(wechatPay))] : []),
  ];
}

function open(section: string, create: () => PaymentChannel): PaymentChannel {
  try {
    return create();
  } catch (error) {
    throw new Error(`A key under "${section}" in the configuration cannot be read: ${causeOf(error)}`, {
      cause: error,
    });
  }
}
