import type { Schemas } from '@frontrow/web';

/** Which channels work depends on it. WeChat's own browser opens neither Alipay nor WeChat's H5 cashier. */
export function browserKind(): Schemas['PaymentChoice']['browser'] {
  if (/MicroMessenger/i.test(navigator.userAgent)) return 'wechat';
  return /Mobi|Android|HarmonyOS/i.test(navigator.userAgent) ? 'phone' : 'desktop';
}
