import { Templates } from '@frontrow/notify/kinds/templates';
import { attemptNoOf } from '@frontrow/payment/channels/merchant-numbers';
import { PaymentChannels } from '@frontrow/payment/channels/payment-channels';
import type { ChannelName } from '@frontrow/contracts/payment';
import { newId } from '@frontrow/secrets';
import type { Visit } from '../box/visit-box';
import { failed, isLoopback, ok, warning, type Verdict } from './verdict';

/** Alipay's SDK quotes whole signatures after its reason. */
const REASON_LENGTH = 100;

/** Asks about a payment that does not exist. "Not found" shows that the channel accepts our id and signature. */
export async function checkChannel({ box, installation }: Visit, name: ChannelName): Promise<Verdict> {
  const channels = box.service('payment').get(PaymentChannels);
  const channel = channels.find(name);
  if (channels.all.length === 0) return failed('No payment channel is configured, so nobody can pay.');
  if (!channel) return warning('Not configured, so fans are not offered it.');

  const { alipay, wechatPay, wechatAccount } = installation;
  // A fan's openid is good for one app id only.
  if (name === 'wechat' && wechatAccount && wechatAccount.appId !== wechatPay?.appId) {
    return failed('wechatPay.appId and wechatAccount.appId differ, so nobody can pay inside WeChat.');
  }
  const answer = await channel.query(attemptNoOf(newId()));
  if (answer.status === 'unknown') {
    return failed(`A signed query failed, so check the ids and keys: ${answer.reason.slice(0, REASON_LENGTH)}`);
  }
  const url = name === 'alipay' ? alipay?.gatewayUrl : wechatPay?.apiUrl;
  if (url && isLoopback(url)) return warning('A sandbox answered a signed query. No real money moves.');
  if (name === 'alipay') return ok('Answered a signed query.');
  if (!wechatAccount) return warning('Without wechatAccount, nobody can pay inside WeChat.');
  return ok('Answered a signed query. Only a payment proves platformKeys and apiV3Key.');
}

export async function checkSms({ box, installation: { sms } }: Visit): Promise<Verdict> {
  if (!sms) return failed('There are no sms settings, so fans cannot sign in by phone.');
  const { items, lenient } = await box.service('notify').get(Templates).list();
  const unset = items
    .filter(({ ways, templates }) => ways.includes('sms') && !templates.some(({ way }) => way === 'sms'))
    .map(({ kind }) => kind);
  if (unset.includes('sign_in_code') && !lenient.includes('sms')) {
    return failed('Sign-in codes have no template. Enter its code in the console, under Notices → Templates.');
  }
  if (isLoopback(sms.apiUrl)) return warning('Messages go to a sandbox, and reach no phone.');
  if (unset.length > 0) return warning(`These have no template, so no SMS is sent for them: ${unset.join(', ')}.`);
  return ok('Every kind of notice has a template. Sign in once to prove it.');
}
