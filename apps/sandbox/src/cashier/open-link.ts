import { openAlipayLink } from '../alipay/open-alipay-link';
import { openWechatLink } from '../wechat-pay/open-wechat-link';
import type { World } from '../world';
import type { Checkout } from './checkout';

export function openLink(world: World, link: string): Checkout {
  const { pathname, searchParams } = new URL(link, world.url());
  return (pathname === '/gateway.do' ? openAlipayLink : openWechatLink)(world, Object.fromEntries(searchParams));
}
