import type { Feature } from '@frontrow/service';
import { WechatAccounts } from './wechat-accounts';
import { WechatOauth } from './wechat-oauth';
import { WechatController } from './wechat.controller';

export const wechat: Feature = { controllers: [WechatController], providers: [WechatAccounts, WechatOauth] };
